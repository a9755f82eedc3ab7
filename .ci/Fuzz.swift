import Foundation

@testable import Budgets
@testable import Checks
@testable import HNCBoundaries
@testable import HNCContracts
@testable import HNCMonitor
@testable import HNCProcesses
@testable import HNCRun
@testable import HNCScan
@testable import HNCSelectors
@testable import HNCSupport
@testable import HNModel
@testable import HNParser
@testable import HTMLDocument

private let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"]
private let page = try? Document(Array("<table id=b><tr class=a><td c=d>x<td><e></e><f></f></table>".utf8))
private let checker = try? PageChecker([.drift, .invariants], scrapers: [], profile: .builtIn())

/// libFuzzer's entry point. `.ci/fuzz` links it with the modules.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    let bytes = Array(UnsafeBufferPointer(start: start, count: count))
    switch target {
    case "page":
        guard let reading = try? ParsedPage(bytes + "</html>".utf8, impliedTbody: count.isMultiple(of: 2)) else {
            break
        }
        let texts = reading.page.allComments.map(\.text) + [reading.page.story?.text, reading.page.user?.about]
        _ = texts.map { ($0?.html, $0?.shown) }
        _ = CommentTree(reading.page.comments).visibleRows
        _ = Serializer(reading.document).html(of: 0)
    case "saved":
        let saved = bytes + "</html>".utf8
        _ = try? Scrubber().scrub(saved)
        guard let source = try? SourcePage(saved, named: "", file: "", origin: .file, reading: .none) else { break }
        _ = (try? source.reference(), try? checker?.checks(of: source))
    case "notations":
        let text = String(decoding: bytes, as: UTF8.self)
        let halves = text.split(separator: "\n", maxSplits: 1).map(String.init)
        let (pattern, subject) = (halves.first ?? "", halves.last ?? "")
        _ = (Glob(path: pattern).matches(Glob.parts(of: subject)), Glob(name: pattern).matches(name: subject))
        _ = (try? TimeFormat(pattern).time(in: subject), try? TimeFormat.seconds(ofZone: text))
        _ = TimeFormat.all(reading: subject, as: 1_767_323_045)
        _ = (PagePatterns.expression(forMatch: pattern), PagePatterns.expression(forGlob: pattern))
        _ = (Route(typed: text).canonical, Outline(spelling: text)?.markup(depth: 3), ErrorOutput(text).cause)
        _ = try? Tracefile.coverage(in: text, path: "")
        _ = NameServer.answer(to: bytes[...]) { $0.isEmpty }
    case "selector":
        for dialect in Dialect.allCases {
            do {
                _ = try page.map(dialect.compile(String(decoding: bytes, as: UTF8.self)).matches(in:))
            } catch {
                _ = "\(error)"
            }
        }
    case "swift":
        SwiftTokens.of(bytes) { tokens in
            _ = (Import.all(in: tokens), Import.all(inC: tokens), FileOutline(tokens), AllowDirective.all(in: tokens))
            _ = CodePattern(code: "Task.*(")?.hits(in: tokens)
            var (package, helpers) = (Manifest(path: "Package.swift", origin: .package), ScriptDeclarations())
            let script = ScriptParser.parse(tokens)
            PackageReader(script).read(into: &package) { _ in true }
            helpers.add(ScriptParser.parse(tokens, isHelper: true))
            _ = TuistReader(script, path: "Project.swift", helpers: helpers, root: "").manifest
        }
    case "literals":
        let names = Language.byExtension.keys.sorted()
        guard let first = bytes.first, let language = Language.byExtension[names[Int(first) % names.count]] else {
            break
        }
        for literal in LiteralReader(bytes, in: language).literals {
            let mapped = MappedText(literal, in: bytes, host: nil)
            _ = (CallIdioms.name + CallIdioms.text).first(fitting: CallContext(of: literal, in: bytes))
            _ = LiteralIdioms.embeddedCode.first(fitting: (mapped.bytes, literal.quote))
            _ = mapped.part(LibrarySyntax.pattern(in: mapped.bytes))
            _ = mapped.part(LibrarySyntax.selector(in: mapped.bytes)).edit(to: "a[b=\"c\"]" + mapped.text)
            _ = GeneralSelector(of: mapped.text, in: SearchSetting(), without: [])
            _ = Joints(of: literal, in: bytes, of: language.family)
            _ = CallRewrite.site(around: literal, in: bytes, of: language, host: nil)
            _ = Specificity.keeping(of: mapped.text, in: "a > " + mapped.text)
        }
        _ = MappedText.all(in: bytes, of: language)
    case "json":
        guard let json = try? JSON(parsing: bytes, strict: count.isMultiple(of: 2)) else { break }
        _ = try? Config(json, folder: "/nowhere")
        // The encoder has a limit of nesting too.
        if let text = try? JSON.text(json) { precondition((try? JSON(parsing: text.utf8, strict: true)) == json) }
    case "xcproj": _ = try? XcprojReader(JSON(parsing: bytes), folder: "", root: "/nowhere").targets
    case "sourcemap":
        let map: JSON = ["sources": ["a", "b"], "mappings": .string(String(decoding: bytes, as: UTF8.self))]
        for line in 1...3 { _ = SourceMap(map, in: "")?.original(line: line, column: 9) }
    case "output":
        for part in MailParts(of: bytes).all { _ = Words(part.bytes) }
        _ = (Screen.text(of: bytes), SourceRoutes.all(in: [bytes]))
        _ = (PrintedValues.all(in: bytes) + CSVTables(in: bytes, isTable: true).found).flatMap(Record.all(in:))
        _ = bytes.blanking(MarkupCopies.ranges(in: bytes))
        var secrets = SecretWords()
        secrets.add(String(decoding: bytes.suffix(12), as: UTF8.self))
        _ = secrets.masking(String(decoding: bytes, as: UTF8.self))
    case "robots": _ = RobotsRules(bytes).allows("/vote?ab=ab")
    default:
        var reader = HTTPReader()
        for piece in [bytes[..<(count / 2)], bytes[(count / 2)...]] { try? reader.take(piece) }
        if let request = try? Request(from: reader) { _ = (request.path, request.query) }
    }
    return 0
}
