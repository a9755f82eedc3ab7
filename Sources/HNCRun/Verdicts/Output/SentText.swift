import HNCBytes
import HNCSupport

/// What a program has sent to one host in one form, without the wrapping of a mail, a form or a chat service's JSON.
struct SentText {
    /// For an attachment it ends in the file's name.
    let place: String
    private(set) var bytes: [UInt8]

    /// Like parts of all messages are joined, since a bot may send each row by itself.
    static func all(in messages: [Message]) -> [SentText] {
        var texts: [SentText] = []
        var positions: [String: Int] = [:]
        for text in messages.flatMap(parts(of:)) where !text.bytes.isEmpty {
            if let position = positions[text.place] {
                texts[position].bytes += [.newline] + text.bytes
            } else {
                positions[text.place] = texts.count
                texts.append(text)
            }
        }
        return texts
    }

    /// JSON in which no value is just a title is a service's wrapping: its keys say nothing, and its values are the text.
    func readable(beside served: ServedRows) -> [UInt8] {
        let values = PrintedValues.all(in: bytes)
        let texts = values.map { Self.texts(in: $0.value) }
        let hasRecords = texts.joined().contains { served.cells(withValue: $0).contains(where: \.field.isAnchor) }
        guard !hasRecords else { return bytes }
        var plain: [UInt8] = []
        var offset = 0
        for (value, own) in zip(values, texts) where bytes[value.range.lowerBound] == UInt8(ascii: "{") {
            plain += bytes[offset..<value.range.lowerBound] + own.joined(separator: "\n").utf8
            offset = value.range.upperBound
        }
        return plain + bytes[offset...]
    }

    private static func parts(of message: Message) -> [SentText] {
        guard let type = message.type else { return parts(ofMIME: message.body, at: "its mail to \(message.host)") }
        let place = "its post to \(message.host)"
        let sentences = SentText(place: place, bytes: Array(message.sentences.joined(separator: "\n").utf8))
        if type.lowercased().hasPrefix("multipart/") {
            return [sentences] + parts(ofMIME: "Content-Type: \(type)\n\n".utf8 + message.body, at: place)
        }
        return [sentences, SentText(place: place, bytes: content(of: message.body))]
    }

    private static func parts(ofMIME bytes: [UInt8], at place: String) -> [SentText] {
        MailParts(of: bytes).all.filter { !isSecret($0.fieldName ?? "") }.map { part in
            let name = part.fileName?.filter { !$0.isNumber } ?? (part.type == "text/plain" ? nil : part.type)
            return SentText(place: place + (name.map { ", \($0)" } ?? ""), bytes: part.bytes)
        }
    }

    /// Without keys and passwords. The content type is no guide: curl calls any body a form.
    private static func content(of body: [UInt8]) -> [UInt8] {
        if let json = try? JSON(parsing: body), let members = json.members {
            let isClean = !members.positions.keys.contains(where: isSecret)
            let clean = (json.object ?? [:]).filter { !isSecret($0.key) }
            return isClean ? body : Array(((try? JSON.text(clean, pretty: false)) ?? "").utf8)
        }
        let isForm = body[at: body.end(from: 0) { $0.isOfName || $0.isAny(of: "-.%[]") }] == UInt8(ascii: "=")
        guard isForm else { return body }
        let fields = Request.fields(of: body.text(body.indices)[...]).filter { name, _ in !isSecret(name) }
        return Array(fields.map(\.1).joined(separator: "\n").utf8)
    }

    private static func isSecret(_ name: String) -> Bool { name == "key" || Secrets.soundsSecret(name) }

    /// In the order in which they were written.
    private static func texts(in value: JSON) -> [String] {
        guard let inner = value.members?.values ?? value.array else { return [value.shownText] }
        return inner.flatMap(texts(in:))
    }
}
