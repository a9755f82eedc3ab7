import Foundation

/// Everything that differs between Linux and Apple's systems.
package enum Platform {
    package static var lastError: String { String(cString: strerror(errno)) }

    #if os(Linux)
        package static let streamSocket = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        package static let noSignal = Int32(MSG_NOSIGNAL)

        /// The most memory that this process has held, in bytes. `getrusage` would count the parent's too.
        package static var peakMemory: Int? {
            field("VmHWM", of: "/proc/self/status").flatMap { Int($0.dropLast(3)) }.map { $0 * 1024 }
        }

        /// Makes `peakMemory` start again from what the process holds now. False if the system cannot.
        package static func resetPeakMemory() -> Bool {
            // Freed memory that the process still holds would be used again unseen.
            if let trim = dlsym(dlopen(nil, RTLD_NOW), "malloc_trim") {
                _ = unsafeBitCast(trim, to: (@convention(c) (Int) -> Int32).self)(0)
            }
            let descriptor = open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC)
            defer { close(descriptor) }
            return write(descriptor, "5", 1) == 1
        }

        /// The size of this thread's stack, in bytes. 0 if the system does not tell.
        static var stackSize: Int {
            var attributes = pthread_attr_t()
            guard let describeThread, describeThread(pthread_self(), &attributes) == 0 else { return 0 }
            defer { pthread_attr_destroy(&attributes) }
            var size = 0
            pthread_attr_getstacksize(&attributes, &size)
            return size
        }

        /// Swift does not import GNU's extensions.
        private static let describeThread = dlsym(dlopen(nil, RTLD_NOW), "pthread_getattr_np").map {
            unsafeBitCast($0, to: (@convention(c) @Sendable (pthread_t, UnsafeMutableRawPointer) -> Int32).self)
        }

        private static var processor: String? { field("model name", of: "/proc/cpuinfo") }

        private static func field(_ name: String, of path: String) -> String? {
            let line = (try? String(contentsOfFile: path, encoding: .utf8))?.split(separator: "\n").first {
                $0.hasPrefix(name)
            }
            return line?.drop { $0 != ":" }.dropFirst().trimmingCharacters(in: .whitespaces)
        }
    #else
        package static let streamSocket = SOCK_STREAM
        package static let noSignal: Int32 = 0

        package static var peakMemory: Int? {
            var usage = rusage()
            return getrusage(RUSAGE_SELF, &usage) == 0 ? Int(usage.ru_maxrss) : nil
        }

        package static func resetPeakMemory() -> Bool { false }

        static var stackSize: Int { pthread_get_stacksize_np(pthread_self()) }

        private static var processor: String? { nil }
    #endif

    package static var machine: String {
        let process = ProcessInfo.processInfo
        return [processor, "\(process.activeProcessorCount) cores", process.operatingSystemVersionString]
            .compactMap(\.self).joined(separator: ", ")
    }

    /// The compiler that built this binary. Swift offers only comparisons.
    package static var toolchain: String {
        #if compiler(>=6.4)
            "Swift 6.4 or later"
        #elseif compiler(>=6.3)
            "Swift 6.3"
        #else
            "Swift 6.2 or earlier"
        #endif
    }

    package static var isDebugBuild: Bool {
        #if DEBUG
            true
        #else
            false
        #endif
    }

    /// The processor time of this thread, which another program's load does not lengthen.
    package static var threadSeconds: Double {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
    }

    /// Nil if it is no terminal. One that does not tell, as a serial line, is taken to have 80.
    package static func terminalWidth(of descriptor: Int32) -> Int? {
        guard isatty(descriptor) == 1 else { return nil }
        var size = winsize()
        return ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : 80
    }

    package static var home: String { ProcessInfo.processInfo.environment["HOME"] ?? NSHomeDirectory() }

    package static var unixSeconds: Int { Int(Date().timeIntervalSince1970) }

    /// The seconds by which the user's time zone is ahead of UTC. Foundation does not know `TZ=EST5`.
    package static func zoneOffset(at unixSeconds: Int) -> Int {
        var moment = time_t(unixSeconds)
        var local = tm()
        localtime_r(&moment, &local)
        return local.tm_gmtoff
    }

    package static var steadySeconds: Double { Double(DispatchTime.now().uptimeNanoseconds) / 1e9 }
}
