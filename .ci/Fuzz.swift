import Foundation

private let target = ProcessInfo.processInfo.environment["FUZZ_TARGET"]
private let page = try? Document(Array("<table id=b><tr class=a><td c=d>x<td><e></e><f></f></table>".utf8))

/// libFuzzer's entry point. `.ci/fuzz` compiles it into one module with the parsers.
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
    case "selector":
        do {
            _ = try page?.select(CSSSelector(String(decoding: bytes, as: UTF8.self)))
        } catch {
            _ = error.description
        }
    case "swift":
        let patterns = [CodePattern(code: "Task.*("), .property(Glob(name: "*"), lacking: "weak")]
        Tokens.of(bytes) { tokens in
            _ = (Import.all(in: tokens), TypeFacts(tokens), Manifest(tokens), patterns.map { $0?.hits(in: tokens) })
        }
    case "robots": _ = RobotsRules(bytes).allows("/vote?ab=ab")
    default: if case .whole(let request) = Request.read(bytes) { _ = (request.path, request.query) }
    }
    return 0
}
