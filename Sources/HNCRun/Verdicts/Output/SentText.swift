import HNCBytes
import HNCSupport

/// What a program has sent to one host in one form, without the wrapping of a mail, a form or a chat service's JSON.
struct SentText {
    /// A piece of one message.
    private struct Part {
        let place: String
        var bytes: [UInt8]
    }

    /// For an attachment it ends as the file's name does, whose rest may be left to chance.
    let place: String
    let bytes: [UInt8]
    private let values: [PrintedValues.Found]

    /// Like parts of all messages are joined, since a bot may send each row by itself.
    static func all(in messages: [Message]) -> [SentText] {
        var joined: [Part] = []
        var positions: [String: Int] = [:]
        for part in messages.flatMap(parts(of:)) where !part.bytes.isEmpty {
            if let position = positions[part.place] {
                joined[position].bytes += [.newline] + part.bytes
            } else {
                positions[part.place] = joined.count
                joined.append(part)
            }
        }
        return joined.map { SentText(place: $0.place, bytes: $0.bytes, values: PrintedValues.all(in: $0.bytes)) }
    }

    /// JSON in which no value is just a title is a service's wrapping, whose keys say nothing.
    func hasRecords(of served: ServedRows) -> Bool {
        values.lazy.flatMap { Self.texts(in: $0.value) }.contains {
            served.cells(withValue: $0).contains(where: \.field.isAnchor)
        }
    }

    /// With each value of its JSON on a line of its own.
    var plain: [UInt8] {
        var plain: [UInt8] = []
        var offset = 0
        for found in values where bytes[found.range.lowerBound].isAny(of: "{[") {
            plain += bytes[offset..<found.range.lowerBound] + Self.texts(in: found.value).joined(separator: "\n").utf8
            offset = found.range.upperBound
        }
        return plain + bytes[offset...]
    }

    private static func parts(of message: Message) -> [Part] {
        guard let type = message.type else { return parts(ofMIME: message.body, at: "its mail to \(message.host)") }
        let place = "its post to \(message.host)"
        let sentences = Part(place: place, bytes: Array(message.sentences.joined(separator: "\n").utf8))
        if type.lowercased().hasPrefix("multipart/") {
            return [sentences] + parts(ofMIME: "Content-Type: \(type)\n\n".utf8 + message.body, at: place)
        }
        return [sentences, Part(place: place, bytes: content(of: message.body))]
    }

    private static func parts(ofMIME bytes: [UInt8], at place: String) -> [Part] {
        MailParts(of: bytes).all.filter { !isSecret($0.fieldName ?? "") }.map { part in
            let file = part.fileName.map { "attachment." + ($0.split(separator: ".").last ?? "") }
            let name = file ?? (part.type == "text/plain" ? nil : part.type)
            return Part(place: place + (name.map { ", \($0)" } ?? ""), bytes: part.bytes)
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
