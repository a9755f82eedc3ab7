import HNCMonitor
import HNCReporting
import HNCSupport

extension Command {
    static let comment = Command(
        name: "comment", operands: "--pull NUMBER FILE", operandCount: 1...1,
        summary: "Post a Markdown report on a pull request",
        explanation: "Later runs update that one comment.",
        options: [pull, key, onlyUpdate]
    ) { call in
        guard let number = try call.integer(pull, in: 1...Int(Int32.max)) else {
            throw call.usage("--pull NUMBER is missing")
        }
        guard var gitHub = try GitHub(environment: call.environment, retryingClient: call.retryingClient) else {
            throw InputError("GITHUB_TOKEN is not set")
        }
        let text = Secrets.masking(message: try Files.text(call.operands[0]))
        let markdown = MarkdownReport.fitted(text, to: MarkdownReport.commentLimit)
        guard !markdown.trimmed.isEmpty else { throw InputError(file: call.operands[0], "it is empty") }
        do {
            try await gitHub.upsertComment(
                markdown, on: number, key: call.value(key), onlyIfPresent: call.has(onlyUpdate))
            return 0
        } catch let error as DeliveryError {
            Console.error("hncontract: could not post the comment: \(error)")
            return 1
        }
    }

    private static let pull = Option(name: "pull", value: "NUMBER", help: "The pull request")
    private static let key = Option(name: "key", value: "KEY", help: "Tells this comment from those of other jobs")
    private static let onlyUpdate = Option(name: "only-update", help: "Post nothing unless there is a comment already")
}
