/// Classes that come and go with content, and so say nothing of the markup.
package enum StateClass {
    /// True for one that tells the state of a row or of the menu.
    package static func includes(_ name: String) -> Bool {
        ["coll", "noshow", "nosee", "rotate180", "topsel"].contains(name) || Fade.level(ofClass: name) != nil
    }

    /// True for one that some links have only for a reader who is signed in.
    package static func isOfReader(_ name: String) -> Bool { name == "clicky" || name == "hider" }
}
