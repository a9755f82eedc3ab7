extension Finding {
    /// The same on every run for the same cause, whatever its counts, items and line.
    package var fingerprint: String {
        let place = (file ?? "").prefix { sign in !isLive || sign != "?" }
        // Without "s", one row and two rows read alike.
        let wording =
            subject ?? String(message.prefix { sign in sign != ":" }.filter { sign in !sign.isNumber && sign != "s" })
        let identity = cause.map { cause in "\(rule) \(cause)" } ?? "\(rule) \(place) \(wording)"
        let hash = identity.utf8.reduce(0xCBF2_9CE4_8422_2325 as UInt64) { hash, byte in
            (hash ^ UInt64(byte)) &* 0x100_0000_01B3
        }
        return String(hash, radix: 16)
    }
}
