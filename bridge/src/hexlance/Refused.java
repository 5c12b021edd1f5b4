package hexlance;

import hexlance.Proto.Reason;
import hexlance.Proto.Refusal;

/** An order that MegaMek's rules do not allow. */
final class Refused extends Exception {
  private static final long serialVersionUID = 1;

  private final Reason reason;
  private final Integer element;

  Refused(Reason reason, Integer element, String text) {
    super(text);
    this.reason = reason;
    this.element = element;
  }

  Refusal refusal() {
    return new Refusal().reason(reason).element(element).text(getMessage());
  }
}
