import HNModel
import HNParser
import Recordings
import Reporting
import Support

extension Command {
    static let parse = Command(
        name: "parse", operands: "FILE", operandCount: 1...1,
        summary: "Print a page as JSON or as text; - is standard input",
        options: [.format(["json", "text"]), .output]
    ) { call in
        let outputs = try Outputs(call)
        let file = call.operands[0]
        let page: Page
        do {
            page = try PageParser.parse(Files.read(file, of: "page"))
        } catch let error as ParseError {
            Console.error("hncontract: \(file): \(error)")
            return error == .unknownPage ? 1 : 2
        }
        try outputs.write { format, isPrinted in
            guard format == "text" else { return try JSON.text(page) }
            return isPrinted ? Snapshot.text(of: page).loggable : Snapshot.text(of: page)
        }
        if let error = page.error {
            Console.error("hncontract: \(file): \(error.explanation)")
            return 3
        }
        guard let problem = page.problems.first else { return 0 }
        Console.error("hncontract: \(file): \(counted(page.problems.count, "problem")), first: \(problem.message)")
        return 1
    }
}
