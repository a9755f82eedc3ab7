import HNCContracts
import HNCSupport
import HNModel
import HNParser

extension Command {
    static let parse = Command(
        name: "parse", operands: "FILE", operandCount: 1...1,
        summary: "Print a page as JSON or as text",
        explanation: "The file - is standard input.",
        options: [.format(["json", "text"]), .output]
    ) { call in
        let file = call.operands[0]
        let reading = try call.config().store.reading(ofPageAt: file)
        let parsed: ParsedPage
        do {
            parsed = try ParsedPage(Files.read(file, of: "page"), reading: reading.rules)
        } catch let error as ParseError {
            Console.error("hncontract: \(file): \(error)")
            return error == .unknownPage ? 1 : 2
        }
        let page = parsed.page
        try call.outputs.write(.parsedPage) { format, _ in
            format == "text" ? SnapshotWriter().text(of: page) : try JSON.text(page)
        }
        if let refusal = parsed.refusal {
            Console.error("hncontract: \(file): \(refusal.explanation)")
            return 3
        }
        for notice in reading.notices { Console.error("note: \(notice.message)") }
        guard let problem = page.problems.first else { return 0 }
        Console.error("hncontract: \(file): \(counted(page.problems.count, "problem")), first: \(problem.message)")
        return 1
    }
}
