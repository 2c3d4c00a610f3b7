package app.antrean.helper.core;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.json.JSONException;
import org.json.JSONObject;

/** A message is two big-endian lengths, then that much JSON, then that many raw bytes. */
final class Wire {
  static final int MAX_WAIT_MS = 60_000;
  private static final int MAX_REQUEST_BYTES = 1 << 20;

  private final DataInputStream in;
  private final OutputStream out;

  Wire(InputStream in, OutputStream out) {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.out = out;
  }

  JSONObject read() throws IOException, JSONException {
    int length;
    // The host sends an empty message only to hurry TCP's acknowledgement along.
    do {
      length = in.readInt();
      if (in.readInt() != 0 || length < 0 || length > MAX_REQUEST_BYTES) throw new IOException("not a request");
    } while (length == 0);
    byte[] json = new byte[length];
    in.readFully(json);
    return new JSONObject(new String(json, StandardCharsets.UTF_8));
  }

  void write(JSONObject message) {
    write(message, new byte[0]);
  }

  /** One write, since a second would wait 40 ms in adbd. No flush: on Android 8 it sleeps until the peer has read. */
  synchronized void write(JSONObject message, byte[] bytes) {
    byte[] json = message.toString().getBytes(StandardCharsets.UTF_8);
    ByteBuffer whole = ByteBuffer.allocate(8 + json.length + bytes.length);
    try {
      out.write(whole.putInt(json.length).putInt(bytes.length).put(json).put(bytes).array());
    } catch (IOException hostGone) {
      // The reading thread meets the same end, and closes the session.
    }
  }

  static int number(JSONObject json, String name, int least, int most) throws JSONException {
    int value = json.getInt(name);
    if (value < least || value > most) throw new Failure("bad_request", name + " must be " + least + " to " + most);
    return value;
  }
}
