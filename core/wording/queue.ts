import { defineMessages } from "./message.ts";

export const refusalWords = defineMessages("refusal", {
  noTask: {
    en: "There is no task {id}. `antrean tasks` lists them.",
    id: "Tidak ada tugas {id}. Lihat daftarnya dengan `antrean tasks`.",
  },
  noConversation: { en: "There is no conversation {id}.", id: "Tidak ada percakapan {id}." },
  noApproval: {
    en: "There is no approval {id}. `antrean tasks` shows the id of each one that waits.",
    id: "Tidak ada persetujuan {id}. `antrean tasks` menampilkan id setiap persetujuan yang menunggu.",
  },
  noRestore: { en: "There is no restore {id} still due.", id: "Tidak ada pemulihan {id} yang masih menunggu." },
  noTool: {
    en: "There is no tool {tool}. `antrean tools` lists them.",
    id: "Tidak ada alat {tool}. Lihat daftarnya dengan `antrean tools`.",
  },
  noPlanner: { en: "This host has no {planner} planner.", id: "Host ini tidak memiliki perencana {planner}." },
  noPhone: {
    en: "{tool} needs a phone, and this task has none.",
    id: "{tool} memerlukan ponsel, dan tugas ini tidak memilikinya.",
  },
  badInput: {
    en: "The input for {tool} is not valid. {problems:join}",
    id: "Masukan untuk {tool} tidak sah. {problems:join}",
  },
  alreadyApproved: {
    en: "Approval {id} was already approved, and counts once.",
    id: "Persetujuan {id} sudah disetujui, dan hanya berlaku sekali.",
  },
  alreadyDenied: { en: "Approval {id} was already denied.", id: "Persetujuan {id} sudah ditolak." },
  expired: {
    en: "Approval {id} has expired. Resume task {task} to be asked afresh.",
    id: "Persetujuan {id} telah kedaluwarsa. Lanjutkan tugas {task} agar ditanya ulang.",
  },
  void: { en: "Approval {id} is void. {cause}", id: "Persetujuan {id} batal. {cause}" },
  noStandingRule: {
    en: "Only a private or change step can be always allowed. Approve this one once.",
    id: "Hanya langkah berisiko private atau change yang dapat selalu diizinkan. Setujui langkah ini sekali saja.",
  },
  ended: { en: "Task {id} has ended ({status}).", id: "Tugas {id} sudah berakhir ({status})." },
  notStopped: {
    en: "Task {id} is {status}; only a stopped task can be resumed.",
    id: "Tugas {id} berstatus {status}; hanya tugas yang berhenti yang dapat dilanjutkan.",
  },
  stopped: { en: "Task {id} is stopped. Resume it first.", id: "Tugas {id} berhenti. Lanjutkan dulu." },
  notOpen: {
    en: "Task {id} is not an open task that takes calls.",
    id: "Tugas {id} bukan tugas terbuka yang menerima panggilan.",
  },
  started: {
    en: "Task {id} has already started, so it cannot be edited. Reply to it, or stop it.",
    id: "Tugas {id} sudah dimulai, jadi tidak dapat disunting. Balas atau hentikan tugas itu.",
  },
  answerWith: { en: "Answer with one of: {choices:or}.", id: "Jawab dengan salah satu dari: {choices:or}." },
  hostFull: {
    en: "{limit} tasks are already running or waiting. Let some finish, or stop them.",
    id: "Sudah ada {limit} tugas yang berjalan atau menunggu. Tunggu sebagian selesai, atau hentikan.",
  },
  inboxFull: {
    en: "This task already has {limit} calls that have not begun. Wait for their results.",
    id: "Tugas ini sudah memiliki {limit} panggilan yang belum dimulai. Tunggu hasilnya.",
  },
  queueFull: {
    en: "This conversation already has {limit} unfinished tasks. Let some finish first.",
    id: "Percakapan ini sudah memiliki {limit} tugas yang belum selesai. Tunggu sebagian selesai.",
  },
  tooManyChildren: {
    en: "A task may start 1 to {count} child tasks at once, at most {depth} levels deep.",
    id: "Tugas hanya boleh memulai 1 sampai {count} subtugas sekaligus, paling dalam {depth} tingkat.",
  },
  agentSecret: {
    en: "An agent gets a stored secret only in a step that the person has approved.",
    id: "Agen hanya mendapat rahasia tersimpan pada langkah yang telah disetujui pengguna.",
  },
  agentGrant: { en: "Only the person can grant anything.", id: "Hanya pengguna yang dapat memberi izin." },
  conversationBusy: {
    en: "This conversation has a task under way. Stop it first.",
    id: "Percakapan ini masih memiliki tugas berjalan. Hentikan dulu.",
  },
  conversationRestores: {
    en: "This conversation has a restore still due. Run it now, or cancel it to keep the change.",
    id: "Percakapan ini masih memiliki pemulihan yang menunggu. Jalankan sekarang, atau batalkan agar perubahannya tetap.",
  },
  shuttingDown: { en: "The host is shutting down.", id: "Host sedang dimatikan." },
});

export const askWords = defineMessages("ask", {
  private: { en: "It reads private data.", id: "Langkah ini membaca data pribadi." },
  change: { en: "It changes something on the phone.", id: "Langkah ini mengubah sesuatu di ponsel." },
  external: {
    en: "It reaches beyond the phone and cannot be taken back.",
    id: "Langkah ini menjangkau ke luar ponsel dan tidak dapat ditarik kembali.",
  },
  destructive: { en: "It can remove something for good.", id: "Langkah ini dapat menghapus sesuatu selamanya." },
  app: {
    en: "Approving also lets this task read, navigate and type in {app}.",
    id: "Dengan menyetujui, tugas ini juga boleh membaca, menavigasi, dan mengetik di {app}.",
  },
  always: {
    en: "This tool always asks when a model or an agent calls it.",
    id: "Alat ini selalu bertanya jika dipanggil model atau agen.",
  },
  phoneText: {
    en: "Your request did not name this, and the planner had read text from the phone: {source}",
    id: "Permintaan Anda tidak menyebut ini, dan perencana telah membaca teks dari ponsel: {source}",
  },
  repeat: {
    en: "An earlier attempt may have gone through, so this could happen twice.",
    id: "Percobaan sebelumnya mungkin sudah berhasil, jadi ini bisa terjadi dua kali.",
  },
  unsentInput: {
    en: "Another task has typed something in this app and not sent it.",
    id: "Tugas lain telah mengetik sesuatu di aplikasi ini dan belum mengirimnya.",
  },
  waited: { en: "This task has waited {age:duration}.", id: "Tugas ini telah menunggu {age:duration}." },
  changed: {
    en: "The phone changed after the earlier approval.",
    id: "Ponsel berubah setelah persetujuan sebelumnya.",
  },
  was: { en: "The earlier card said: {effect}", id: "Kartu sebelumnya menyebut: {effect}" },
  riskRose: { en: "The risk is now {risk}.", id: "Risikonya kini {risk}." },
  gateTarget: { en: "This workflow", id: "Alur kerja ini" },
  gateReason: { en: "The workflow asks before it goes on.", id: "Alur kerja bertanya sebelum melanjutkan." },
  needsAllow: {
    en: "This step needs approval, and nobody is there to ask. Run it with --allow {risk} (in the SDK, the option `allow`).",
    id: "Langkah ini perlu persetujuan, dan tidak ada yang dapat ditanya. Jalankan dengan --allow {risk} (di SDK, opsi `allow`).",
  },
  needsPerson: {
    en: "This needs a person, and nobody is there to ask. {reasons:join}",
    id: "Ini memerlukan pengguna, dan tidak ada yang dapat ditanya. {reasons:join}",
  },
});

export const waitWords = defineMessages("wait", {
  offline: {
    en: "The phone is offline. The task goes on when it is back.",
    id: "Ponsel tidak terhubung. Tugas berlanjut setelah ponsel kembali.",
  },
  unauthorized: {
    en: "The phone has not allowed debugging from this computer. Unlock it and accept the “Allow USB debugging?” prompt.",
    id: "Ponsel belum mengizinkan debugging dari komputer ini. Buka kuncinya dan terima permintaan “Izinkan debugging USB?”.",
  },
  inUse: {
    en: "Someone is using the phone. The task goes on once it is left alone.",
    id: "Ponsel sedang dipakai. Tugas berlanjut setelah ponsel dibiarkan.",
  },
  takenOver: {
    en: "You have taken over the phone. The task goes on when you hand it back.",
    id: "Anda mengambil alih ponsel. Tugas berlanjut setelah Anda mengembalikannya.",
  },
  children: { en: "Waiting for its child tasks.", id: "Menunggu subtugasnya." },
  listen: { en: "Open for the next call.", id: "Terbuka untuk panggilan berikutnya." },
  conversation: {
    en: "Behind an earlier task of this conversation.",
    id: "Di belakang tugas sebelumnya dalam percakapan ini.",
  },
  turn: { en: "Behind another task's turn on the phone.", id: "Menunggu giliran tugas lain di ponsel." },
  unknown: {
    en: "The reply was lost, and the phone cannot tell whether this happened. Please look at the phone: {effect}",
    id: "Balasan hilang, dan ponsel tidak dapat memastikan apakah ini terjadi. Silakan periksa ponsel: {effect}",
  },
  approval: { en: "Waiting for your approval.", id: "Menunggu persetujuan Anda." },
  answer: { en: "Waiting for your answer.", id: "Menunggu jawaban Anda." },
  happened: { en: "It happened", id: "Sudah terjadi" },
  tryAgain: { en: "Try again", id: "Coba lagi" },
  giveUp: { en: "Give up", id: "Batalkan" },
});

export const endWords = defineMessages("end", {
  byPerson: { en: "Stopped by you.", id: "Dihentikan oleh Anda." },
  byAgent: { en: "Stopped by {agent}.", id: "Dihentikan oleh {agent}." },
  onPhone: { en: "Stopped from the phone.", id: "Dihentikan dari ponsel." },
  byRestart: { en: "Interrupted when the host ended.", id: "Terputus saat host berhenti." },
  byBackup: {
    en: "Restored from a backup. It may have gone further after the backup was made, so look at the phone before resuming.",
    id: "Dipulihkan dari cadangan. Tugas ini mungkin sudah berlanjut setelah cadangan dibuat, jadi periksa ponsel sebelum melanjutkan.",
  },
  byExpiry: { en: "The approval expired.", id: "Persetujuan kedaluwarsa." },
  byEarlierTask: {
    en: "An earlier task of this conversation did not finish.",
    id: "Tugas sebelumnya dalam percakapan ini tidak selesai.",
  },
  byChild: { en: "One of its child tasks was stopped.", id: "Salah satu subtugasnya dihentikan." },
  closed: { en: "Given up.", id: "Dibatalkan." },
  idle: {
    en: "Closed after no call came for {idle:duration}.",
    id: "Ditutup karena tidak ada panggilan selama {idle:duration}.",
  },
  denied: { en: "Denied: {effect}", id: "Ditolak: {effect}" },
  withdrawn: { en: "A reply withdrew this step.", id: "Sebuah balasan menarik langkah ini." },
  notRun: { en: "Not run.", id: "Tidak dijalankan." },
  noEvidence: {
    en: "It was called done, but no step shows that: {claim}",
    id: "Disebut selesai, tetapi tidak ada langkah yang membuktikannya: {claim}",
  },
  notConfirmed: { en: "{summary} (sent, not confirmed)", id: "{summary} (terkirim, belum terkonfirmasi)" },
  noReadBack: {
    en: "{effect}: nothing on the phone can show whether it took effect.",
    id: "{effect}: tidak ada yang dapat menunjukkan hasilnya di ponsel.",
  },
  readBackFailed: { en: "{effect}: reading it back failed: {cause}", id: "{effect}: pembacaan ulang gagal: {cause}" },
  lost: {
    en: "{effect}: no reply came, so it may or may not have happened.",
    id: "{effect}: tidak ada balasan, jadi mungkin terjadi, mungkin tidak.",
  },
  partial: {
    en: "Ended part-way, after: {sent:join} {cause}",
    id: "Berakhir di tengah jalan, setelah: {sent:join} {cause}",
  },
  changedSinceApproval: {
    en: "Nothing was done, because the phone has changed since the card was made. {cause}",
    id: "Tidak ada yang dilakukan, karena ponsel telah berubah sejak kartunya dibuat. {cause}",
  },
});

export const restoreWords = defineMessages("restore", {
  title: { en: "Put back: {target}", id: "Kembalikan: {target}" },
  promise: {
    en: "After {duration:duration} it goes back to {original}, if this computer is awake and connected to the phone.",
    id: "Setelah {duration:duration} akan kembali ke {original}, jika komputer ini menyala dan terhubung ke ponsel.",
  },
  cancels: {
    en: "This cancels the restore that is due at {due:time}.",
    id: "Ini membatalkan pemulihan yang dijadwalkan pada {due:time}.",
  },
  changedSince: { en: "Left alone, because it was changed since.", id: "Dibiarkan, karena sudah diubah sejak itu." },
  superseded: {
    en: "Left alone, because a later change replaced this restore.",
    id: "Dibiarkan, karena perubahan berikutnya menggantikan pemulihan ini.",
  },
});

export const callWords = defineMessages("call", {
  cannotSteer: {
    en: "A reply cannot change a direct call, and nothing was done. Should it be prepared again?",
    id: "Balasan tidak dapat mengubah panggilan langsung, dan tidak ada yang dilakukan. Siapkan lagi?",
  },
  openTaskDone: { en: "{count:call|calls} done.", id: "{count} panggilan selesai." },
});
