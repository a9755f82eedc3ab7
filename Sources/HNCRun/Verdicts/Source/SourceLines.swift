import Findings
import HNCScan
import HNCSupport
import HNMarkup

/// The lines of a program's source that a finding may point to: those that `scan` finds dead, and those of a traceback.
struct SourceLines: Sendable {
    struct Line {
        let file: String
        let number: Int
        var text: String?
        var hasRepair = false
        var suggestion: String?
        /// Those that it died of.
        var changes: [Int] = []
    }

    /// Python's frames, PHP's, and the `file:line` of most others.
    private static let frame = try? Pattern(#"File "[^"]+", line \d+|\S+\.php on line \d+|[^\s"'(\[]+\.[a-z]{1,5}:\d+"#)

    private let scraper: RunScraper
    private let ownFiles: Set<String>
    /// A program that asks for no page never needs it.
    private let lazyScan: Lazy<ScanResult?>
    private let now: ObservedPages

    init(of scraper: RunScraper, now: ObservedPages) {
        self.scraper = scraper
        self.now = now
        ownFiles = Set(scraper.scripts.map(Paths.absolute))
        lazyScan = Lazy {
            try? SourceScan(now: now, isDeclared: true).run(
                on: scraper.isInProject ? [scraper.folder] : scraper.scripts)
        }
    }

    var scan: ScanResult? { lazyScan.value }

    var blamedChanges: Set<Int> { Set(scan?.deadLiterals.flatMap(\.changes) ?? []) }

    /// The lines that `scan` is sure of: no fallback stands beside them, and they are in no test.
    var surelyDeadLines: [Line] { preferringOwn((scan?.deadLiterals ?? []).filter(\.finding.isError)) }

    /// What broke those lines, newest first.
    var surelyBlamedChanges: [Int] { Set(surelyDeadLines.flatMap(\.changes)).sorted(by: >) }

    /// True if the command names its file.
    func isOwn(_ line: Line) -> Bool { ownFiles.contains(Paths.absolute(line.file)) }

    /// What the real pages lack of today's markup.
    var losses: [String] { now.losses }

    /// The dead lines that a change explains. With none, those that only a real page does.
    func lines(brokenBy changes: [Int], in markup: Markup) -> [Line] {
        let known = markup.versions.count - 1
        let dead = (scan?.deadLiterals ?? []).filter { literal in
            literal.changes.contains { changes.isEmpty ? $0 >= known : changes.contains($0) }
        }
        return preferringOwn(dead)
    }

    /// If the command's own script has some, other files are taken for other programs. Else so are those in another language.
    private func preferringOwn(_ dead: [ScanResult.DeadLiteral]) -> [Line] {
        let lines = dead.map { literal in
            Line(
                file: literal.finding.file ?? "", number: literal.finding.line ?? 1, text: literal.finding.subject,
                hasRepair: literal.hasRepair, suggestion: literal.finding.suggestion, changes: literal.changes)
        }
        let own = lines.filter(isOwn)
        let endings = Set(ownFiles.map { $0.split(separator: ".").last })
        let alike = lines.filter { endings.contains($0.file.split(separator: ".").last) }
        return [own, alike].first { !$0.isEmpty } ?? lines
    }

    /// The innermost frame that is the project's own.
    func line(inTraceback errorOutput: [UInt8]) -> Line? {
        let frames = String(decoding: errorOutput, as: UTF8.self).lines.compactMap { line in
            try? Self.frame?.match(in: line.clipped(to: 1000))
        }
        let isPython = frames.contains { $0.hasPrefix("File \"") }
        return (isPython ? frames.reversed() : frames).lazy.compactMap(line(of:)).first
    }

    private func line(of frame: String) -> Line? {
        let digits = String(frame.reversed().prefix(while: \.isNumber).reversed())
        var path = frame.dropLast(digits.count)
        for ending in ["\", line ", " on line ", ":"] where path.hasSuffix(ending) {
            path = path.dropLast(ending.count)
        }
        for opening in ["File \"", "file://"] where path.hasPrefix(opening) { path = path.dropFirst(opening.count) }
        let parts = path.split(separator: "/").map(String.init)
        guard let number = Int(digits), !parts.contains(where: ForeignFolders.isLikely) else { return nil }
        // With a proxy the program ran in a copy, which is gone.
        let isGone = path.hasPrefix("/") && !Files.exists(String(path))
        let candidates = isGone ? parts.indices.map { parts[$0...].joined(separator: "/") } : [String(path)]
        let folder = Paths.absolute(scraper.folder)
        let file = candidates.map { Paths.absolute(Paths.join(folder, $0)) }.first { file in
            Paths.isInside(file, folder) && Files.exists(file)
        }
        return file.map { file in
            Line(file: Paths.join(scraper.folder, Paths.relative(file, to: folder)), number: number)
        }
    }
}
