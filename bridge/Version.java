/** Prints the release of the MegaMek on the class path, so that its adapter can be chosen. */
public final class Version {
  private Version() {}

  public static void main(String[] args) throws ReflectiveOperationException {
    Object version = Class.forName("megamek.MMConstants").getField("VERSION").get(null);
    System.out.println("release " + version);
  }
}
