package app.antrean.helper.core;

/** An expected failure, with one of the protocol's codes. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  final String code;

  public Failure(String code, String detail) {
    super(detail);
    this.code = code;
  }
}
