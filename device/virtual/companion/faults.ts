/**
 * What goes wrong in the helper app on purpose. `phone.faults` has the rest: installs, null roots, and rules on
 * `helper tap`, `helper key`, `helper setText` and the other actions (hang, hang-reply, delay, drop-reply, unplug).
 */
export class CompanionFaults {
  /** The socket takes the connection and closes it before the greeting. */
  closesAtOnce = false;
  /** So many of the next reads give the tree that was read last, whatever the screen shows by now. */
  staleReads = 0;
  /** Set-text answers true and changes nothing, as a custom view may. */
  ignoresSetText = false;
  /** Input is delivered, but Android answers false, as it does when the app is slow. */
  unconfirmedInput = false;
  /** Every screenshot is null. */
  noFrames = false;
  /** The person has turned the helper's notifications off. */
  notificationsOff = false;
  /** The automation connection is dead while the socket stays up, as after `am` has died. */
  disconnected = false;
}
