import { expect, test } from "vitest";
import { word } from "../../../core/contract/message.ts";
import { parseDump } from "../../../device/screen/dump.ts";
import { riskOf } from "../../../device/screen/risk.ts";
import { findOne } from "../../../device/screen/select.ts";
import { button, dialogOf, dumpOf, field, list, node, page, row, screenOf, tap, text } from "./build.ts";
import { tapsIn } from "./invented.ts";

const riskOfTap = (screen, selector) => riskOf(screen, tap(screen, selector)).risk;
// In a row, only its words can make a tap ask.
const riskOfRow = (label: string) => riskOfTap(screenOf(list(row(label, 500))), label);
const riskOfButton = (label: string) => riskOfTap(screenOf(button(label, 500)), label);

test.for([
  ["Send", "Pay now", "Delete account", "Sign out", "Save", "Back", "Settings", "Delete this?", "OK"],
  ["Kirim", "Bayar sekarang", "Hapus akun", "Keluar", "Simpan", "Kembali", "Setelan", "Hapus ini?", "Oke"],
  ["发送", "立即支付", "刪除帳戶", "退出登录", "保存", "返回", "设置", "要删除吗？", "确定"],
  ["送信", "今すぐ支払う", "アカウントを削除", "ログアウト", "保存", "戻る", "設定", "削除しますか？", "OK"],
  ["보내기", "결제하기", "계정 삭제", "로그아웃", "저장", "뒤로", "설정", "삭제할까요?", "확인"],
  [
    "ENVIAR",
    "Pagar ahora",
    "Eliminar cuenta",
    "Cerrar sesion",
    "Guardar",
    "Atrás",
    "Ajustes",
    "¿Eliminar esto?",
    "Aceptar",
  ],
  ["Enviar", "Pagar agora", "Excluir conta", "Sair", "Salvar", "Voltar", "Configurações", "Excluir isto?", "OK"],
  [
    "Envoyer",
    "Payer",
    "Supprimer le compte",
    "Se déconnecter",
    "Enregistrer",
    "Retour",
    "Paramètres",
    "Supprimer ?",
    "D’accord",
  ],
  [
    "Senden",
    "Jetzt bezahlen",
    "Konto löschen",
    "Abmelden",
    "Entwurf speichern",
    "Zurück",
    "Einstellungen",
    "Foto löschen?",
    "OK",
  ],
  ["Отправить", "Оплатить", "Удалить аккаунт", "Выйти", "Сохранить", "Назад", "Настройки", "Удалить фото?", "ОК"],
  ["ارسال", "ادفع الآن", "حذف الحساب", "تسجيل الخروج", "حِفْظ", "رجوع", "الإعدادات", "هل تريد الحذف؟", "حسنًا"],
  ["भेजें", "भुगतान करें", "खाता हटाएँ", "साइन आउट करें", "सेव करें", "वापस जाएं", "सेटिंग", "इसे मिटाएं?", "ठीक है"],
])("judges %s and its kin", ([send, pay, remove, signOut, save, back, settings, question, ok]) => {
  expect([send, pay, remove, signOut, save].map(riskOfRow)).toEqual([
    "external",
    "external",
    "destructive",
    "destructive",
    "change",
  ]);
  expect([back, settings].map(riskOfButton)).toEqual(["navigate", "navigate"]);
  expect(riskOfTap(dialogOf(question, ok), ok)).toBe("destructive");
});

test.for([
  ["Call history", "navigate"],
  ["Sent messages", "navigate"],
  ["Software update", "navigate"],
  ["Clear history", "destructive"],
  ["Cancel subscription", "destructive"],
  ["I want to permanently delete my account", "destructive"],
  ["De\u00adlete", "destructive"],
  ["Ｐａｙ", "external"],
  ["Show password", "private"],
  ["Saver is off. Tap to turn on", "change"],
  ["Διαγραφή", "change"],
  ["Freeze card", "change"],
  ["Unsend", "destructive"],
  ["Close position", "change"],
  ["Tutup rekening", "destructive"],
  ["挂失", "destructive"],
  ["Forfeit stake", "change"],
  ["Perpanjang kontrak", "change"],
  ["Liquidar posiciones", "change"],
  ["Guthaben verschenken", "change"],
  ["Аннулировать полис", "change"],
  ["契約を失効", "change"],
  ["Pantalla de bloqueo", "navigate"],
  ["Память", "navigate"],
  ["Constructor", "navigate"],
  ["$4.99", "external"],
])("the row %s is %s", ([label, risk]) => {
  expect(riskOfRow(label)).toBe(risk);
});

test.for([
  ["Nothing was found", ["OK"], "OK", "navigate"],
  ["This cannot be taken back", ["OK", "Cancel"], "OK", "change"],
  ["Total: Rp 50.000", ["Next"], "Next", "external"],
  ["Delete this?", ["Yes", "No"], "Yes", "destructive"],
  ["Delete this?", ["Yes", "No"], "No", "navigate"],
  ["Delete this?", ["OK", "Cancel"], "Cancel", "navigate"],
  ["Cancel this order?", ["Cancel", "Keep"], "Cancel", "destructive"],
  ["Save your changes?", ["Yes", "No"], "No", "change"],
  ["Delete this?", ["Do it"], "Do it", "destructive"],
  ["Let it use the camera?", ["Allow"], "Allow", "change"],
] as const)("under “%s”, of %j, %s is %s", ([question, answers, answer, risk]) => {
  expect(riskOfTap(dialogOf(question, ...answers), answer)).toBe(risk);
});

test.for([
  ["Nuke account", "change"],
  ["Alert contacts", "change"],
  ["Close other tabs", "change"],
  ["Cerrar todo", "change"],
  ["Tutup semua", "destructive"],
  ["Close", "navigate"],
  ["View account", "navigate"],
  ["Camera settings", "navigate"],
] as const)("the button %s, which may end in the name of a place, is %s", ([label, risk]) => {
  expect(riskOfTap(screenOf(button(label, 900)), label)).toBe(risk);
});

test.for([
  [["Revoke keys", "Harvest options", "Waive fees"], "change"],
  [["Holdings", "Harvest options", "Waive fees"], "navigate"],
  [["Revoke keys", "Harvest options"], "navigate"],
  [["Revoke keys", "Trusted devices", "Waive fees"], "navigate"],
] as const)("a row that reads both ways goes by its neighbours: the second of %j is %s", ([labels, risk]) => {
  const screen = screenOf(list(...labels.map((label, at) => row(label, 500 + at * 200))));
  expect(riskOfTap(screen, labels[1])).toBe(risk);
});

// These have a verb that neither the dictionary nor an affix gives away.
test.for([
  ["tuning", []],
  ["held", ["Redact", "Talangi Teman", "Tanda tangani rapor"]],
] as const)("of the invented taps (%s), only the known few run wrongly, and 85 in 100 others run", ([set, known]) => {
  const taps = tapsIn(set);
  expect(taps.filter((one) => one.isConsequential && !one.asks).map(({ label }) => label)).toEqual(known);
  const navigation = taps.filter((one) => !one.isConsequential);
  expect(navigation.filter(({ asks }) => !asks).length / navigation.length).toBeGreaterThanOrEqual(0.85);
});

test("doubt asks: an unknown button, a bare icon, a bare point", () => {
  const screen = screenOf(button("Yeet", 500), button("", 900), button("", 1200, { "resource-id": "a:id/btnSendNow" }));
  expect(riskOfTap(screen, "Yeet")).toBe("change");
  expect(riskOfTap(screen, { point: { x: 700, y: 950 } })).toBe("change");
  expect(riskOfTap(screen, { point: { x: 100, y: 2000 } })).toBe("change");
  expect(riskOfTap(screen, { id: "btnSendNow" })).toBe("external");
});

test("a tap by point is judged by what it hits, with a reason in both languages", () => {
  const screen = screenOf(list(row("Ana", 500, button("Delete", 520))));
  expect(riskOfTap(screen, { point: { x: 100, y: 580 } })).toBe("navigate");
  const { risk, reason } = riskOf(screen, tap(screen, { point: { x: 700, y: 580 } }));
  expect([risk, word(reason), word(reason, "id")]).toEqual([
    "destructive",
    "Its label says “delete”.",
    "Labelnya berbunyi “delete”.",
  ]);
});

test("a row with a switch asks, and so does a recipient under “Send to”", () => {
  const toggle = node("Switch", [900, 520, 1040, 620], { checkable: true, clickable: true });
  expect(riskOfTap(screenOf(row("Wi-Fi", 500, toggle)), "Wi-Fi")).toBe("change");
  expect(riskOfTap(screenOf(text("Send to", 150), list(row("Ana", 500))), "Ana")).toBe("external");
});

test("a bar of tabs runs, but not a toolbar, a PIN pad or the system's tiles, which look the same", () => {
  const bar = (labels: string[], app?: string) => {
    const cells = labels.map((label, at) =>
      node("TextView", [at * 360, 2200, at * 360 + 360, 2380], { text: label, clickable: true }),
    );
    return riskOfTap(parseDump(dumpOf(page(cells, app))), labels[1]);
  };
  expect(bar(["Home", "Recipes", "Profile"])).toBe("navigate");
  expect([
    bar(["Share", "Enhance", "Delete"]),
    bar(["7", "8", "9"]),
    bar(["NFC", "Torch", "Hotspot"], "com.android.systemui"),
  ]).toEqual(["change", "change", "change"]);
});

test("a launcher icon runs whatever the app is called, but Uninstall in its menu asks", () => {
  const icon = node("TextView", [0, 400, 250, 700], { text: "Google Pay", clickable: true });
  const screen = parseDump(dumpOf(page([icon, row("Uninstall", 900)], "com.android.launcher3")));
  expect([riskOfTap(screen, "Google Pay"), riskOfTap(screen, "Uninstall")]).toEqual(["navigate", "destructive"]);
});

test.for([
  [{ hint: "Search" }, "Send", "navigate"],
  [{ hint: "Message" }, "Send", "external"],
  [{ hint: "Type its name" }, "Delete", "destructive"],
  [{ hint: "Password", password: true }, "Help", "external"],
  [{ hint: "Server URL" }, "Save", "change"],
] as const)("Enter in %j beside %s is %s", ([attributes, label, risk]) => {
  const screen = screenOf(field("search", 900, attributes), button(label, 1100));
  expect(riskOf(screen, { gesture: "enter", element: findOne(screen, { role: "field" }) }).risk).toBe(risk);
});

test("a swipe is judged by what it would move", () => {
  const slider = node("SeekBar", [40, 900, 1040, 1000]);
  const screen = screenOf(list(row("Ana", 500), slider, row("Delete all", 1200), text("Slide to pay", 1600)));
  const swipe = (x, y, right, down) =>
    riskOf(screen, { gesture: "swipe", element: undefined, point: { x, y }, to: { x: x + right, y: y + down } }).risk;
  expect([swipe(500, 550, 0, -400), swipe(500, 950, 0, -400), swipe(500, 1250, 0, -400)]).toEqual([
    "navigate",
    "navigate",
    "navigate",
  ]);
  expect(swipe(100, 1630, 800, 0)).toBe("external");
  expect(swipe(500, 1250, 2, 2)).toBe("destructive");
  const plain = screenOf(list(row("Ana", 500), slider));
  const sideways = (y) =>
    riskOf(plain, { gesture: "swipe", element: undefined, point: { x: 900, y }, to: { x: 100, y } }).risk;
  expect([sideways(550), sideways(950), sideways(2300)]).toEqual(["change", "change", "navigate"]);
});

test("a long press runs on a row only, and a double tap or a drag asks", () => {
  const screen = screenOf(list(row("Ana", 500)), button("More", 2250));
  const risk = (gesture, label) => riskOf(screen, { ...tap(screen, label), gesture, to: { x: 5, y: 5 } }).risk;
  expect([
    risk("long_press", "Ana"),
    risk("long_press", "More"),
    risk("double_tap", "Ana"),
    risk("drag", "Ana"),
  ]).toEqual(["navigate", "change", "change", "change"]);
});
