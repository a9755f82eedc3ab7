import HNCProcesses
import Testing

struct ErrorOutputTests {
    @Test(arguments: [
        (
            "/a.js:3\n  throw new TypeError(x)\n  ^\n\nTypeError: no title\n    at f (/a.js:3:9)\n    at g (node:x) {\n  code: 'E'\n}\n\nNode.js v20.1.0",
            "TypeError: no title"
        ),
        (
            "Traceback (most recent call last):\n  File \"a.py\", line 1\n    raise KeyError(a)\nKeyError: 'href'",
            "KeyError: 'href'"
        ),
        (
            "panic: index out of range\n\ngoroutine 1 [running]:\nmain.main()\n\t/a.go:5\nexit status 2",
            "panic: index out of range"
        ),
        (
            "thread 'main' panicked at a.rs:2:5:\nno rows\nnote: run with `RUST_BACKTRACE=1`",
            "thread 'main' panicked at a.rs:2:5: no rows"
        ),
        ("a\nb\nc\nd", "b ⏎ c ⏎ d"),
    ])
    func findsTheCause(output: String, cause: String) {
        #expect(ErrorOutput(output).cause == cause)
    }
}
