import Findings
import HNCSupport

extension Report {
    /// What every report passes on its way to a terminal, a file, an alert or a test.
    package var withoutSecrets: Report { masking(quotes: Secrets.masking(quote:), messages: Secrets.masking(message:)) }
}
