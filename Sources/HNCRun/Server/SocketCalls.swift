import Foundation

/// Repeats a call on a socket for as long as a signal interrupts it.
///
/// The kernel never resumes a call on a socket with a timeout. Even SIGCHLD, which nothing handles, interrupts one if
/// the thread that started the child blocks it, as Dispatch's threads do.
/// - Parameter call: Returns a positive number if it succeeds.
/// - Returns: What its last call does.
func retryingInterrupted(_ call: () -> Int) -> Int {
    while true {
        errno = 0
        let result = call()
        if result > 0 || errno != EINTR { return result }
    }
}

/// Lends `work` an address of any family, as the system's calls take it.
func withSocketAddress<Address, Output>(
    _ address: inout Address, _ work: (UnsafeMutablePointer<sockaddr>, _ size: inout socklen_t) -> Output
) -> Output {
    var size = socklen_t(MemoryLayout<Address>.size)
    return withUnsafeMutablePointer(to: &address) { pointer in
        pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) { work($0, &size) }
    }
}

extension sockaddr_in {
    /// The address is in the network's byte order.
    init(address: UInt32, port: Int) {
        self.init()
        sin_family = sa_family_t(AF_INET)
        sin_port = UInt16(truncatingIfNeeded: port).bigEndian
        sin_addr.s_addr = address
    }

    var port: Int { Int(UInt16(bigEndian: sin_port)) }
}
