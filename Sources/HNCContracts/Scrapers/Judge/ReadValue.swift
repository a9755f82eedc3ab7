import HNCSupport
import HNModel
import HNParser

/// What a scraper has for one field of one row.
package enum ReadValue {
    /// By a program, which may have converted it.
    case printed(JSON)
    /// By a program in the format of `parse`, which has one form for each value.
    case exact(JSON)
    /// As it stands in the page.
    case text(String)
    /// What the scraper's code puts for a miss.
    case fallback(String)
    /// What the scraper's code makes of a text, such as a time or a spacer's width.
    case number(Int, from: String)
    /// Nothing, which may stand for a zero: encoders leave zeros out, and "discuss" has no number.
    case omitted
    case missing
    /// A text that the scraper's pattern does not match.
    case unmatched(String)
    /// A text that does not have the scraper's format.
    case unparsed(String, format: String)

    package init(printed value: JSON?) { self = value.map(ReadValue.printed) ?? .omitted }

    package func matches(_ expected: FieldValue) -> Bool {
        switch self {
        case .printed(let value): expected.matches(printed: value)
        case .exact(.string(let text)), .text(let text), .fallback(let text): expected.matches(text)
        case .exact(let value): value.integer != nil && value.integer == expected.integer
        case .number(let number, _): expected.integer == number
        case .omitted, .missing, .unmatched, .unparsed: false
        }
    }

    /// What a rule of a reading has found, as a value of the field. Nil if it is none.
    package func value(as field: Field) -> FieldValue? {
        switch self {
        case .number(let number, _): FieldValue(number, as: field.form)
        case .text(let text), .fallback(let text): FieldValue(text, as: field.form)
        case .printed(let html): html.string.flatMap(RichText.init(html:)).map(FieldValue.richText)
        case .exact, .omitted, .missing, .unmatched, .unparsed: nil
        }
    }

    var mayStandForZero: Bool {
        switch self {
        case .printed(let value): value == ""
        case .omitted: true
        case .exact, .text, .fallback, .number, .missing, .unmatched, .unparsed: false
        }
    }

    /// What the scraper keeps of the page, in which something may be lost.
    var content: JSON? {
        switch self {
        case .printed(let value), .exact(let value): value
        case .text(let text): .string(text)
        case .fallback, .number, .omitted, .missing, .unmatched, .unparsed: nil
        }
    }

    /// What it has taken from the page as the field's value. A text without a number is no count to any code.
    func text(as field: Field) -> String? {
        switch self {
        case .printed(let value), .exact(let value): value.text
        case .text(let text): field.has(.count) && !text.contains(where: \.isNumber) ? nil : text
        case .number(let number, _): String(number)
        case .fallback, .omitted, .missing, .unmatched, .unparsed: nil
        }
    }

    /// The two values as a message shows them.
    func misreading(of expected: FieldValue, in item: Item) -> Fault.Misreading {
        func showing(_ read: String?) -> Fault.Misreading { .init(item: item, expected: expected.shown, read: read) }
        switch self {
        case .printed(.string(let text)), .exact(.string(let text)), .text(let text), .number(_, from: let text):
            return Fault.Misreading(item: item) { expected.contrast(with: text) }
        case .printed(let value), .exact(let value):
            return showing(value.summary)
        case .fallback(let text):
            return showing("its default, \(expected.showing(text))")
        case .omitted, .missing:
            return showing(nil)
        case .unmatched(let text):
            return showing("nothing, as the pattern does not match \(expected.showing(text.clipped(to: 60)))")
        case .unparsed(let text, let format):
            return showing("\(expected.showing(text)), which does not have the format \(format)")
        }
    }
}
