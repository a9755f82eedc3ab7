/// A limit on what a workload may cost.
public struct Budget {
    package let name: String
    let workload: Workload
    let reference: Workload?
    package let limit: Double?
    let unit: String
    /// What the quotient of the two workloads is multiplied by.
    var scale = 1.0
    /// If each sample starts a program, the size of its page. Such samples are too dear to take in rounds.
    private(set) var rows: Int?
    /// False if `slowdown` does not apply to it.
    package var isHeldToSavedRun = true
    private(set) var isOfUsersCode = false

    /// The workload may cost at most `limit` times the reference, measured in the same run. With no limit, the ratio
    /// is only reported.
    public static func ratio(_ name: String, of workload: Workload, to reference: Workload, atMost limit: Double?)
        -> Budget
    {
        Budget(name: name, workload: workload, reference: reference, limit: limit, unit: "×")
    }

    /// `large`, on ten times the input, may cost at most `limit` times as much as `small`.
    public static func growth(_ name: String, from small: Workload, to large: Workload, atMost limit: Double) -> Budget
    {
        ratio(name, of: large, to: small, atMost: limit)
    }

    /// An absolute limit, which holds only for one kind of machine. Timed work is in milliseconds.
    public static func ceiling(_ name: String, of workload: Workload, atMost limit: Double?, unit: String = "ms")
        -> Budget
    {
        Budget(name: name, workload: workload, reference: nil, limit: limit, unit: unit)
    }

    package var ofUsersCode: Budget {
        var budget = self
        budget.isOfUsersCode = true
        return budget
    }

    package func ofProgram(rows: Int) -> Budget {
        var budget = self
        budget.rows = rows
        return budget
    }

    /// Growth where the small workload is run on ten different inputs. Both sides then touch as much memory, and
    /// caches do not pass for growth.
    package static func growth(_ name: String, fromTenSmall small: Workload, to large: Workload, atMost limit: Double)
        -> Budget
    {
        Budget(name: name, workload: large, reference: small, limit: limit, unit: "×", scale: 10)
    }
}
