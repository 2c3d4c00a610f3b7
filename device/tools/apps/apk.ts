import { z } from "zod";
import { Fault, reasonOf } from "../../../core/contract/fault.ts";
import { defineMessages } from "../../../core/contract/message.ts";
import { isPackageName } from "./resolve.ts";

const words = defineMessages("apk", {
  unreadable: {
    en: "{path} is not an APK ({detail}). An .aab, .apks or .xapk must be turned into its APKs first.",
    id: "{path} bukan APK ({detail}). Berkas .aab, .apks, atau .xapk harus diubah dulu menjadi APK.",
  },
  oneBase: {
    en: "These files hold {count} base APKs. Give exactly one, with its splits.",
    id: "Berkas-berkas ini memuat {count} APK dasar. Berikan tepat satu, beserta split-nya.",
  },
  mixed: {
    en: "These files belong to different apps: {packages}. Install one app at a time.",
    id: "Berkas-berkas ini milik aplikasi yang berbeda: {packages}. Pasang aplikasi satu per satu.",
  },
});

const manifestSchema = z.object({
  package: z.string().refine(isPackageName),
  split: z.string().optional(),
  versionCode: z.number().default(0),
  versionName: z.coerce.string().nullable().default(null),
});
type Manifest = z.infer<typeof manifestSchema>;

async function readManifest(path: string): Promise<Manifest> {
  const { default: ApkReader } = await import("@devicefarmer/adbkit-apkreader");
  try {
    return manifestSchema.parse(await (await ApkReader.open(path)).readManifest());
  } catch (error) {
    const detail = error instanceof z.ZodError ? "AndroidManifest.xml" : reasonOf(error);
    throw new Fault("usage", words.unreadable({ path, detail }), { cause: error });
  }
}

/** The app that these files on this computer make up, by its own manifest. Only that entry of each is read. */
export async function readApks(paths: readonly string[]): Promise<Omit<Manifest, "split">> {
  const manifests = await Promise.all(paths.map(readManifest));
  const packages = [...new Set(manifests.map((manifest) => manifest.package))];
  if (packages.length > 1) throw new Fault("usage", words.mixed({ packages }));
  const bases = manifests.filter(({ split }) => !split);
  const [base] = bases;
  if (!base || bases.length > 1) throw new Fault("usage", words.oneBase({ count: bases.length }));
  return base;
}
