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
