import Foundation
import HNCContracts
import HNCSelectors
import HNParser

/// Writes one value in place of another, spelled as the page spells that.
struct ValueChange {
    let field: Field
    let old: FieldValue
    let new: FieldValue
    /// The bytes of the element that the old value was read from.
    let place: Range<Int>
    let isEscapedTwice: Bool

    /// Nil if this text or attribute does not hold the old value.
    func applied(to written: String, of piece: PageSource.Piece) -> String? {
        let isInPlace = place.contains(piece.range.lowerBound)
        switch (old, new) {
        case (.time(let old), .time(let new)):
            return TimeFormat.all(reading: written, as: old).first?.text(of: new, like: written)
        case (.link(let old), .link(let new)):
            return piece.attribute == nil ? nil : replacing(link: old, with: new, in: written)
        case (.text(let old), .text(let new)) where field.part == .ageLink:
            // The label keeps its own unit, which HN may have shortened.
            guard isInPlace, piece.attribute == nil, let from = old.firstNumber, let to = new.firstNumber else {
                return nil
            }
            return changed(written, to: written.replacingNumbers([from: to]))
        case (.text(let old), .text(let new)) where field.part == .title:
            return isInPlace ? replacing(text: old, with: new, in: written) : nil
        case (.text(let old), .text(let new)):
            let isLink = piece.attribute == "href" && written.hasSuffix(old)
            return isInPlace && (piece.attribute != "class") || isLink
                ? replacing(word: old, with: new, in: written) : nil
        case (.number(let old), .number(let new)), (.commentCount(let old), .commentCount(let new)):
            guard isInPlace, piece.attribute.map({ $0.hasPrefix("data-") }) ?? true else { return nil }
            return changed(written, to: written.replacingNumbers([old: new]))
        default:
            // A template is chosen for its depth, and ids and users' texts are the row's to write.
            return nil
        }
    }

    private func changed(_ written: String, to new: String) -> String? { new == written ? nil : new }

    private func replacing(link old: String, with new: String, in written: String) -> String? {
        let link = Entities.decodingEach(in: written)
        let parameter = link.matches(of: /=([^&#]*)/).first { $0.1 != old && Link.decoding(String($0.1)) == old }
        guard let parameter else { return replacing(text: old, with: new, in: written) }
        let encoded = new.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["-", ".", "_"])) ?? new
        return link.replacing(parameter.1, with: encoded).escapedOnce
    }

    private func replacing(text old: String, with new: String, in written: String) -> String? {
        let once = Entities.decoding(written)
        let text = isEscapedTwice ? Entities.decoding(once) : once
        guard text.contains(old) else { return nil }
        let replaced = text.replacing(old, with: new).escapedOnce
        return isEscapedTwice ? replaced.replacing("&", with: "&amp;") : replaced
    }

    private func replacing(word old: String, with new: String, in written: String) -> String? {
        let word = #"(?<![\w.-])"# + NSRegularExpression.escapedPattern(for: old) + #"(?![\w=?-])"#
        let template = NSRegularExpression.escapedTemplate(for: new)
        return changed(written, to: written.replacingOccurrences(of: word, with: template, options: .regularExpression))
    }
}

extension String {
    /// Whole numbers only, also with commas in them, and not those of an entity.
    func replacingNumbers(_ numbers: [Int: Int]) -> String {
        guard utf8.contains(where: \.isDigit) else { return self }
        return replacing(/&#?\w+;|\d+(?:,\d{3})*/) { match in
            let number = match.output.hasPrefix("&") ? nil : Int(match.output.filter(\.isNumber))
            return number.flatMap { numbers[$0] }.map(String.init) ?? String(match.output)
        }
    }

    fileprivate var firstNumber: Int? { split { !$0.isNumber }.first.flatMap { Int($0) } }

    fileprivate var escapedOnce: String { escapedAsHN.replacing("&#x2F;", with: "/") }
}
