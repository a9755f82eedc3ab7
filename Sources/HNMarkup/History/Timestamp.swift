import HNModel

/// The formats that the age's `title` has had.
package enum Timestamp: Sendable {
    case iso, isoWithMicroseconds, isoAndUnix

    package func text(for time: Int) -> String {
        switch self {
        case .iso: CivilTime.iso(time)
        case .isoWithMicroseconds: CivilTime.iso(time) + ".000000Z"
        case .isoAndUnix: "\(CivilTime.iso(time)) \(time)"
        }
    }
}
