import HNCSupport
import HNParser

/// A fault that the user has accepted, with a reason: in one field, on one row or sort of row, or both.
struct Allowance: Sendable {
    static let keys = ["field", "row", "reason"]
    /// What stands for a field in the faults that are about none.
    static let errorPages = "errorPages"

    private let field: String?
    private let id: Int?
    private let sort: ScraperScope.Skip?
    let reason: String

    /// - Parameter row: An item's id, or a sort of row such as `job`.
    init(field: String?, row: String?, reason: String) throws {
        let known = Item.Kind.allCases.flatMap(Field.declarable(of:)).map(\.name) + ["rows", Self.errorPages]
        if let field, !known.contains(field) {
            throw InputError("unknown field \"\(field)\"\(hint(for: field, among: known))")
        }
        guard field != nil || row != nil else { throw InputError("name a \"field\", a \"row\" or both") }
        guard !reason.trimmed.isEmpty else { throw InputError("it needs a reason") }
        self.field = field
        self.reason = reason
        id = row.flatMap { Int($0) }
        sort = try id == nil ? row.map { try ScraperScope.Skip(named: $0, for: "row") } : nil
    }

    init(_ settings: Settings) throws {
        let row = try settings.value("row", "an item's id or a sort of row") { $0.text }
        let field = try settings.string("field")
        let reason = try settings.required("reason", settings.string)
        do {
            try self.init(field: field, row: row, reason: reason)
        } catch {
            throw settings.error("\(error)")
        }
    }

    /// The part of a fault that it allows, and the rest.
    func split(_ fault: Fault) -> (allowed: Fault?, rest: Fault?) {
        guard let name = fault.allowableAs, field ?? name == name else { return (nil, fault) }
        guard id != nil || sort != nil else { return (fault, nil) }
        func covers(_ row: Fault.Misreading) -> Bool { sort?.applies(to: row.item) ?? (row.item.id == id) }
        guard fault.rows.contains(where: covers) else { return (nil, fault) }
        return (
            fault.limited(to: fault.rows.filter(covers)), fault.limited(to: fault.rows.filter { !covers($0) })
        )
    }
}
