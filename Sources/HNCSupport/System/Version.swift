package let productVersion = "0.3.0"

/// Where on GitHub hncontract is. The release workflow fills it in.
package let homeRepository = "OWNER/hncontract"
