import HNCBytes
import HNCSupport

/// What a program does in its requests that the real HN would hold against it.
struct Manners: Sendable {
    /// So many pages within so many seconds are a burst.
    static let burst = (pages: 10, seconds: 5.0)

    private(set) var hasBurst = false
    /// The paths of the actions that came without a login or their tokens.
    private(set) var refusedActions: Set<String> = []
    /// False if all of those were links that it followed while signed out, as any crawler may.
    private(set) var meantToAct = false
    private var claimsBrowser = false
    private var isBrowser = false
    /// Of the latest pages.
    private var times: [Double] = []

    var borrowsBrowserName: Bool { claimsBrowser && !isBrowser }

    mutating func note(_ request: Request, _ answer: InventedSite.Answer, at time: Double) {
        if let action = answer.refusedAction {
            refusedActions.insert(action)
            meantToAct = meantToAct || request.signedInName != nil || request.method == "POST"
        }
        // A browser sends this whatever its name is set to, and no library does.
        isBrowser = isBrowser || request.headers["sec-fetch-dest"] != nil
        guard answer.route != nil else { return }
        // A robot that names itself says "compatible" after "Mozilla".
        let name = request.headers["user-agent", default: ""]
        claimsBrowser = claimsBrowser || (name.hasPrefix("Mozilla/") && !name.contains(anyOf: ["compatible", "+http"]))
        times = times.suffix(Self.burst.pages - 1) + [time]
        hasBurst = hasBurst || (times.count == Self.burst.pages && time - times[0] < Self.burst.seconds)
    }
}
