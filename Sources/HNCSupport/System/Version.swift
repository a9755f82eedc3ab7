package let productVersion = "0.4.0"

/// Where on GitHub hncontract is. The release workflow fills it in.
package let homeRepository = "OWNER/hncontract"
