import HNCProcesses
import HNCSupport
import HNMarkup
import HNModel
import HNParser
import Testing

@testable import HNCRun
@testable import TestHelpers

/// A scraper that is right on the samples, or on the invented site, should be right on real pages. So each of their
/// fields has every shape that it has on one real page in a hundred.
struct SampleShapeTests {
    static func shapes(of value: FieldValue, isAge: Bool) -> Set<String> {
        if let number = value.integer {
            return ["\(String(number).count) digits", number < 2 ? "\(number)" : "several"]
        }
        let text = value.plain
        if isAge { return [text.hasPrefix("on ") ? "a date" : text.words.dropFirst().joined(separator: " ")] }
        var shapes = Set(
            text.unicodeScalars.map(kind(of:)) + ["up to \(4 << Int(Double(text.count).squareRoot().squareRoot()))"])
        if case .link = value {
            shapes.formUnion(["http://", "://www.", "news.ycombinator.com"].filter(text.contains))
        }
        if case .richText(let rich) = value {
            shapes.formUnion(
                ["<i>", "<pre>", "<a ", "...</a>", "<p>", "&gt; ", "item?id=", "user?id="].filter(rich.html.contains))
        }
        return shapes
    }

    static func kind(of scalar: Unicode.Scalar) -> String {
        switch scalar {
        case "a"..."z": "letter"
        case "A"..."Z": "capital"
        case "0"..."9": "digit"
        case "\0"..."\u{7F}": String(scalar)
        default: "\(UTF8.width(scalar)) bytes"
        }
    }

    static func shapes(on page: Page) -> Set<String> {
        var shapes: Set<String> = []
        for kind in [Item.Kind.story, .comment] {
            let items = page.items(kind)
            // Ids and times only grow.
            for field in Field.all(of: kind) where !["id", "parent", "time", "rank"].contains(field.name) {
                let own = items.compactMap(field.value(in:)).flatMap { Self.shapes(of: $0, isAge: field.name == "age") }
                shapes.formUnion(own.map { "\(kind).\(field.name): \($0)" })
            }
            let ids = items.compactMap(\.id)
            if ids != ids.sorted(), ids != ids.sorted(by: >) { shapes.insert("\(kind): ids in no order") }
        }
        return shapes
    }

    @Test(.needsCorpus) func theSamplesAndTheInventedSiteHaveEveryShapeThatIsOnOnePageInAHundred() throws {
        let frontPages = try Scratch.withFolder { scratch in
            _ = try Subprocess(["tar", "xf", Corpus.folder + "/front-pages.tar.xz"], folder: scratch, timeout: 300)
                .run()
            // Neighbours share most of their stories.
            let files = try FolderWalk.pages(at: scratch).enumerated().filter { $0.offset % 12 == 0 }
            return try files.map { try PageParser.parse(Files.read($0.element)) }
        }
        let others = try Corpus.names.filter { $0 > "2019" }.map { try PageParser.parse(Corpus.bytes($0)) }
        let pages = frontPages + others
        let counts = Dictionary(pages.flatMap(Self.shapes(on:)).map { ($0, 1) }, uniquingKeysWith: +)
        let common = Set(counts.filter { $0.value * 100 >= pages.count }.keys)
        #expect(common.count > 100)
        #expect(common.subtracting(SampleSite.samples.map(\.model).flatMap(Self.shapes(on:))).sorted() == [])
        let items = InventedItems(now: ContentGenerator.now, oddities: Set(Oddity.allCases))
        let routes = ["news", "from", "item?id=1", "item?id=\(InventedItems.id(ofStory: 7))"]
        let invented = routes.compactMap { items.page(at: Route($0)) }
        #expect(common.subtracting(invented.flatMap(Self.shapes(on:))).sorted() == [])
    }
}
