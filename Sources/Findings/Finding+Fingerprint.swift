import HNCBytes

extension Finding {
    /// The same on every run for the same cause, whatever its wording, counts and line.
    package var fingerprint: String {
        Self.fingerprint(of: cause.map { "\(rule) \($0)" } ?? "\(rule) \(route ?? file ?? "") \(subject ?? "")")
    }

    package static func fingerprint(of identity: String) -> String { String(UInt64(hashing: identity.utf8), radix: 16) }
}
