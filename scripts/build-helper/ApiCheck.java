import java.io.File;
import java.io.FileInputStream;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** Fails if the classes in a folder use anything that a signature file lacks. Animal Sniffer has no such command. */
class ApiCheck {
  public static void main(String[] arguments) throws Exception {
    var checker =
        new SignatureChecker(
            new FileInputStream(arguments[0]), Set.of("app.antrean.helper.*"), new PrintWriterLogger(System.err));
    checker.setSourcePath(List.of());
    checker.process(new File(arguments[1]));
    System.exit(checker.isSignatureBroken() ? 1 : 0);
  }
}
