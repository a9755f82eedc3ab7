import HNCBytes

extension Finding {
    /// The same on every run for the same cause, whatever its counts, items and line.
    package var fingerprint: String {
        let place = (file ?? "").prefix { sign in route == nil || sign != "?" }
        // Without "s", one row and two rows read alike.
        let wording =
            subject ?? String(message.prefix { sign in sign != ":" }.filter { sign in !sign.isNumber && sign != "s" })
        let identity = cause.map { cause in "\(rule) \(cause)" } ?? "\(rule) \(place) \(wording)"
        return String(UInt64(hashing: identity.utf8), radix: 16)
    }
}
