import Checks
import Foundation
import HNCContracts
import HNCSupport
import HNMarkup
import HNParser

/// A command line, parsed by its command's options.
struct Invocation: Sendable {
    let command: Command
    private(set) var operands: [String] = []
    /// In the order given.
    private(set) var given: [(name: String, value: String)] = []
    private(set) var outputs = Outputs()
    let environment = ProcessInfo.processInfo.environment

    init(_ arguments: [String], for command: Command) throws {
        self.command = command
        var rest = command.ownArguments(in: arguments)
        let others = arguments.dropFirst(rest.count)
        while let argument = rest.popFirst() {
            guard argument.hasPrefix("-"), argument != "-" else {
                operands.append(argument)
                continue
            }
            let flag = String(argument.prefix { $0 != "=" })
            guard let option = command.allOptions.first(where: { $0.flag == flag }) else {
                throw usage("unknown option \"\(flag)\"\(hint(for: flag, among: command.allOptions.map(\.flag)))")
            }
            guard option.isRepeatable || !has(option) else { throw usage("\(flag) is given twice") }
            var value = flag == argument ? nil : String(argument.dropFirst(flag.count + 1))
            if let name = option.value {
                if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
                guard value?.isEmpty == false else { throw usage("\(flag) needs a value (\(name))") }
            } else if value != nil {
                throw usage("\(flag) takes no value")
            }
            given.append((option.name, value ?? ""))
        }
        operands += others.first == "--" ? others.dropFirst() : others
        guard command.operandCount.contains(operands.count) else {
            throw usage(
                command.operands.isEmpty
                    ? "\(command.name) takes no operands" : "expected: hncontract \(command.name) \(command.operands)")
        }
        if let format = command.options.first(where: { $0.name == Option.format.name }) {
            outputs = try Outputs(self, choices: format.choices)
        }
    }

    func usage(_ message: String) -> InputError { InputError("\(message)\nSee: hncontract \(command.name) --help") }

    func has(_ option: Option) -> Bool { value(option) != nil }

    func value(_ option: Option) -> String? { values(option).last }

    func values(_ option: Option) -> [String] { given.filter { $0.name == option.name }.map(\.value) }

    func choices<Choice: CaseIterable & RawRepresentable<String>>(_ option: Option) throws -> [Choice] {
        try values(option).flatMap { $0.split(separator: ",") }.map { try Choice(named: String($0), for: option.flag) }
    }

    func number(_ option: Option, in range: ClosedRange<Double>) throws -> Double? {
        try value(option).map { text in
            guard let number = Double(text), range.contains(number) else {
                throw usage(
                    "\(option.flag) must be a number from \(range.lowerBound.plain) to \(range.upperBound.plain)")
            }
            return number
        }
    }

    func integer(_ option: Option, in range: ClosedRange<Int>) throws -> Int? {
        try value(option).map { text in
            guard let number = Int(text), range.contains(number) else {
                throw usage("\(option.flag) must be a whole number from \(range.lowerBound) to \(range.upperBound)")
            }
            return number
        }
    }

    /// A day that the calendar has.
    func day(_ option: Option) throws -> String? {
        guard let text = value(option) else { return nil }
        guard Labels.isDay(text) else {
            throw usage("\(option.flag) must be a day such as 2026-11-10")
        }
        return text
    }

    func markup() throws -> Markup? {
        guard let day = try day(.markup) else { return nil }
        guard let markup = Markup(day: day) else { throw usage("--markup: the history starts on \(Markup.firstDay)") }
        return markup
    }

    /// `pinned` is what the goldens of pinned fixtures are called in findings.
    func checkKinds() throws -> Set<CheckKind> {
        let names = values(.only).flatMap { $0.split(separator: ",") }
        return Set(
            try names.map { name in
                name.lowercased() == "pinned" ? .goldens : try CheckKind(named: String(name), for: Option.only.flag)
            })
    }

    /// The words that give these options again.
    func words(of options: Option...) -> [String] {
        options.flatMap { option in
            values(option).flatMap { option.value == nil ? [option.flag] : [option.flag, $0] }
        }
    }

    func refuseInCI() throws {
        guard TestVariable.ci.value == nil || has(.force) else {
            throw InputError(
                "CI is set, and a job that accepts its own snapshots checks nothing; run this locally, or add --force")
        }
    }

    func config() throws -> Config {
        let config = try Config(path: value(.config))
        try outputs.requireFree(of: config)
        var inputs = Inputs(of: self, besides: [.state, .save, .compare])
        inputs.add(config)
        if let path = (values(.state) + values(.save)).first(where: inputs.contains) {
            throw InputError(file: path, "it is an input, so nothing can be written over it")
        }
        return config
    }

    func checker(_ config: Config) -> Checker { Checker(config, log: log) }

    /// Where the config is, or where a new one goes.
    var configPath: String { value(.config) ?? ConfigFile.find(from: ".") ?? ConfigFile.name }

    /// The same in every checkout of the repository, and from each of its folders.
    var configPathFromRoot: String {
        let folder = Paths.folder(of: configPath)
        return Paths.relative(configPath, to: Paths.gitRoot(of: folder) ?? (has(.config) ? "." : folder))
    }

    /// The folder that a command sets up, and its config. Without an operand, that is the project that the user is in.
    var newProject: (folder: String, configPath: String) {
        let folder = operands.first ?? (has(.config) ? "." : Paths.folder(of: configPath))
        return (folder, value(.config) ?? Paths.join(folder, ConfigFile.name))
    }

    var log: Log { Log(isVerbose: has(.verbose), write: Console.error, show: StatusLine.show(activity:)) }
}
