import HNCSupport

/// What a report's text depends on, besides the report.
package struct TextStyle: Sendable {
    package var isInColour = false
    package var wrapping = Wrapping(width: nil)
    /// Adds the tables of what was compared, and all that a brief report leaves out.
    package var isVerbose = false

    package init() {}
}
