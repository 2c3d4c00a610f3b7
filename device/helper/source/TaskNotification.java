package app.antrean.helper;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.graphics.drawable.Icon;
import android.os.Build;
import app.antrean.helper.core.Notifier;
import java.util.UUID;

/** Tells whoever holds the phone which task is using it, and lets them stop it. */
final class TaskNotification {
  private static final String CHANNEL = "task";
  private static final int ID = 1;
  /** Context.RECEIVER_NOT_EXPORTED, which Android 13 added and Android 14 insists on. */
  private static final int NOT_EXPORTED = 4;

  private final Context context;
  private final NotificationManager manager;
  /** Before Android 13 any app can send to a receiver whose action it knows. */
  private final String stopAction = "app.antrean.helper.STOP." + UUID.randomUUID();

  TaskNotification(Context context) {
    this.context = context;
    manager = context.getSystemService(NotificationManager.class);
  }

  void listen(final Notifier notifier) {
    BroadcastReceiver receiver =
        new BroadcastReceiver() {
          @Override
          public void onReceive(Context context, Intent intent) {
            notifier.stopPressed(TreeReader.string(intent.getStringExtra("task")));
          }
        };
    context.registerReceiver(receiver, new IntentFilter(stopAction), Build.VERSION.SDK_INT >= 33 ? NOT_EXPORTED : 0);
  }

  boolean show(String task, String title, String text, String stopLabel) {
    // Low importance makes no sound, and no banner that would cover the task's own target.
    manager.createNotificationChannel(new NotificationChannel(CHANNEL, "Antrean", NotificationManager.IMPORTANCE_LOW));
    Intent intent = new Intent(stopAction).setPackage(context.getPackageName()).putExtra("task", task);
    intent.addFlags(Intent.FLAG_RECEIVER_FOREGROUND);
    // A request code for each task, so that a button drawn for one can never stop the next.
    int flags = PendingIntent.FLAG_IMMUTABLE | PendingIntent.FLAG_UPDATE_CURRENT;
    PendingIntent stop = PendingIntent.getBroadcast(context, task.hashCode(), intent, flags);
    Icon stopIcon = Icon.createWithResource("android", android.R.drawable.ic_media_pause);
    manager.notify(
        ID,
        new Notification.Builder(context, CHANNEL)
            .setSmallIcon(Icon.createWithResource("android", android.R.drawable.stat_notify_sync))
            .setContentTitle(title)
            .setContentText(text)
            .setOngoing(true)
            .addAction(new Notification.Action.Builder(stopIcon, stopLabel, stop).build())
            .build());
    return manager.areNotificationsEnabled()
        && manager.getNotificationChannel(CHANNEL).getImportance() != NotificationManager.IMPORTANCE_NONE;
  }

  void clear() {
    manager.cancel(ID);
  }
}
