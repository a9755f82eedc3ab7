import HNCReporting
import HNCSupport

/// One format of a result, and the file that it goes to.
struct Destination: Sendable {
    let format: String
    /// Nil for standard output.
    var file: String?

    /// Pairs a command line's `--format` and `--output` options.
    static func all(of call: Invocation, choices: [String]) throws -> [Destination] {
        func format(ofFile file: String) -> String? {
            Format(forFile: file).map(\.rawValue).flatMap { choices.contains($0) ? $0 : nil }
        }
        var files = call.values(.output)
        var named: [(destination: Destination, nextFile: String?)] = []
        for (index, option) in call.given.enumerated() where option.name == "format" {
            let name = option.value.prefix { $0 != "=" }.lowercased()
            guard choices.contains(name) else {
                throw call.usage("unknown format \"\(name)\"\(hint(for: name, among: choices))")
            }
            let file = option.value.contains("=") ? String(option.value.dropFirst(name.count + 1)) : nil
            let next = call.given[(index + 1)...].first { $0.name == "format" || $0.name == "output" }
            named.append((Destination(format: name, file: file), next?.name == "output" ? next?.value : nil))
        }
        let bareCount = named.count { destination, _ in destination.file == nil }
        let isOnePair = bareCount == 1 && files.count == 1
        let hasFileForEach = files.count >= bareCount

        func pair(_ fits: (_ format: String, _ file: String, _ isNext: Bool) -> Bool) {
            for index in named.indices where named[index].destination.file == nil {
                let (destination, next) = named[index]
                let position = files.firstIndex { fits(destination.format, $0, $0 == next) }
                named[index].destination.file = position.map { files.remove(at: $0) }
            }
        }
        /// What is meant for a log does not go into `report.md`.
        func suits(_ name: String, _ file: String) -> Bool {
            format(ofFile: file) == nil || (name != "github" && (name != "text" || isOnePair))
        }
        pair { name, file, isNext in isNext && format(ofFile: file) == name }
        pair { name, file, _ in format(ofFile: file) == name && (hasFileForEach || name != choices[0]) }
        pair { name, file, isNext in isNext && suits(name, file) }
        pair { name, file, _ in hasFileForEach && suits(name, file) }

        let others = files.map { Destination(format: format(ofFile: $0) ?? choices[0], file: $0) }
        let all = (named.map(\.destination) + others).map { destination in
            Destination(format: destination.format, file: destination.file == "-" ? nil : destination.file)
        }
        return all.isEmpty ? [Destination(format: choices[0])] : all
    }
}
