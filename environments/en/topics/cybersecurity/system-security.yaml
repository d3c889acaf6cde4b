id: system-security
domain: cybersecurity
about: system
names: |
  system security
  application security
  security operations
measures:
  open-vulnerabilities:
    label: Open vulnerabilities
    names: |
      number of open vulnerabilities
      vulnerability backlog
      count of unfixed security flaws
    of: "on"
    unit: count
    time: level
    range: [12, 240]
    better: lower
    says: |
      {subject} had {value} [open|unresolved] vulnerabilities {when}
      {when}, the scanner [listed|showed] {value} unfixed security flaws in {subject}
      the vulnerability backlog on {subject} [stood at|came to] {value} items {when}
      {value} known security weaknesses in {subject} were [waiting for|awaiting] a fix {when}
      we were carrying {value} [outstanding|open] vulnerabilities on {subject} {when}
    asks: |
      How many vulnerabilities were [open|outstanding] on {subject} {when}?
      How [big|large] was the backlog of security flaws in {subject} {when}?
    scopes: |
      on the database servers alone
      counting only those rated medium or above
  patch-time:
    label: Time to patch
    names: |
      average time to apply a critical patch
      critical patch lead time
    of: "on"
    unit: days
    time: rate
    range: [4, 58]
    decimals: 1
    better: lower
    says: |
      critical patches took an average of {value} to [reach|be applied to] {subject} {when}
      {when}, we needed {value} on average to [install|apply] a critical security update on {subject}
      the gap between the release of a critical patch and its installation on {subject} averaged {value} {when}
      {subject} waited {value} on average for its critical security [fixes|patches] {when}
    asks: |
      How long did it take to get critical patches onto {subject} {when}?
      How quickly did we [apply|install] critical security updates on {subject} {when}?
    scopes: |
      for operating system patches alone
      counting only patches that needed a restart
  dormant-accounts:
    label: Dormant accounts
    names: |
      share of accounts lying dormant
      dormant account rate
    of: "on"
    unit: percent
    time: level
    range: [1.5, 24]
    decimals: 1
    better: lower
    says: |
      {value} of the accounts on {subject} were dormant {when}
      {when}, dormant logins [made up|accounted for] {value} of all those on {subject}
      the access report for {subject} [marked|flagged] {value} of accounts as enabled but unused {when}
      on {subject}, the share of enabled accounts that had fallen out of use [was|stood at] {value} {when}
    asks: |
      What share of the accounts on {subject} were dormant {when}?
      What proportion of logins on {subject} were enabled but [unused|idle] {when}?
    scopes: |
      among contractor accounts alone
      counting only read-only users
  privileged-accounts:
    label: Privileged accounts
    names: |
      number of privileged accounts
      administrator account count
    of: "on"
    unit: count
    time: level
    range: [6, 72]
    better: lower
    says: |
      {value} accounts [held|carried] administrator rights on {subject} {when}
      {subject} had {value} privileged accounts {when}
      {when}, the list of admin logins for {subject} [ran to|contained] {value} entries
      we [counted|recorded] {value} accounts with elevated [rights|privileges] on {subject} {when}
    asks: |
      How many accounts had [admin|administrator] rights on {subject} {when}?
      How many privileged logins did {subject} have {when}?
    scopes: |
      counting only those held by named people
      at database level alone
  leaver-removal:
    label: Time to remove leavers
    names: |
      average time to disable a leaver's account
      delay in disabling leavers' accounts
    of: "on"
    unit: hours
    time: rate
    range: [3, 96]
    better: lower
    says: |
      leavers kept their access to {subject} for an average of {value} after [leaving|departure] {when}
      it took {value} on average to [disable|shut off] a leaver's account on {subject} {when}
      {when}, the average wait before a departed employee was [locked out of|removed from] {subject} was {value}
      the delay in [revoking|withdrawing] leavers' access to {subject} averaged {value} {when}
    asks: |
      How long did leavers keep their access to {subject} {when}?
      How quickly were leavers' accounts on {subject} [disabled|shut off] {when}?
    scopes: |
      for temporary staff alone
      counting only people who left without notice
  alerts:
    label: Security alerts
    names: |
      number of security alerts
      security alert volume
    of: from
    unit: count
    time: flow
    range: [40, 620]
    better: lower
    says: |
      {subject} [generated|triggered] {value} security alerts {when}
      our analysts [received|were sent] {value} security alerts about {subject} {when}
      {when}, monitoring [raised|logged] {value} warnings of suspicious activity on {subject}
      security alerts from {subject} [numbered|totalled] {value} {when}
    asks: |
      How many security alerts did {subject} [raise|generate] {when}?
      How often did monitoring flag suspicious activity on {subject} {when}?
    scopes: |
      outside office hours alone
      counting only those about sign-ins
  triage-time:
    label: Alert triage time
    names: |
      average alert triage time
      average time to pick up a security alert
    of: "on"
    unit: minutes
    time: rate
    range: [9, 140]
    better: lower
    says: |
      a security alert on {subject} waited an average of {value} for an analyst {when}
      {when}, analysts took {value} on average to [pick up|start work on] an alert from {subject}
      time to triage for security alerts on {subject} averaged {value} {when}
      on average, {value} [passed|went by] between a security alert on {subject} and somebody looking at it {when}
    asks: |
      How long did security alerts on {subject} wait for an analyst {when}?
      How [fast|quickly] did we triage alerts from {subject} {when}?
    scopes: |
      on the night rota alone
      counting only high-severity alerts
  restore-time:
    label: Test restore time
    names: |
      average test restore time
      recovery time achieved in testing
    unit: hours
    time: rate
    range: [2, 30]
    decimals: 1
    better: lower
    says: |
      restoring {subject} from backup took an average of {value} in the tests run {when}
      {when}, recovery tests [brought|got] {subject} back in {value} on average
      test rebuilds of {subject} [averaged|took an average of] {value} {when}
      we needed {value} on average to recover {subject} in the [rehearsals|practice runs] held {when}
    asks: |
      How long did it take to restore {subject} in the tests run {when}?
      What recovery time did {subject} [achieve|manage] in testing {when}?
    scopes: |
      for the database alone
      counting only restores from the oldest backup set
  unreadable-files:
    label: Unreadable backup files
    names: |
      backup verification failure rate
      share of unreadable backup files
    unit: percent
    time: rate
    range: [0.2, 7.5]
    decimals: 1
    better: lower
    says: |
      {value} of the backup files sampled from {subject} [could not be read|proved unreadable] {when}
      {when}, verification [rejected|threw out] {value} of the files that we checked in the backups of {subject}
      spot checks on the backups of {subject} found {value} of files [corrupt|damaged] {when}
      the failure rate in backup verification for {subject} [was|ran at] {value} {when}
    asks: |
      What share of the backup files sampled from {subject} were unreadable {when}?
      How often did backups of {subject} fail verification {when}?
    scopes: |
      among attachments alone
      counting only the incremental backups
  remediation-cost:
    label: Security remediation cost
    names: |
      security remediation cost
      cost of security fixes
    unit: money
    time: flow
    range: [1800, 34000]
    better: lower
    says: |
      security fixes on {subject} cost [us |]{value} {when}
      we [put {value} into|spent {value} on] security remediation for {subject} {when}
      {when}, the bill for closing security gaps in {subject} [came to|added up to] {value}
      {value} was [booked|charged] to security remediation on {subject} {when}
    asks: |
      What did security fixes on {subject} cost {when}?
      How much [went on|was spent on] security remediation for {subject} {when}?
    scopes: |
      in contractor time alone
      counting only work done out of hours
  log-retention:
    label: Security log retention
    names: |
      security log retention period
      length of the searchable log history
    unit: days
    range: [60, 400]
    says: |
      security logs from {subject} are [kept|retained] for {value}
      investigators can [look|search] back {value} in the security logs of {subject}
      the security log history for {subject} [covers|goes back] {value}
      {subject} holds its security logs for {value} before [overwriting|discarding] them
    asks: |
      How long do we keep security logs from {subject}?
      How far back can an investigation [go|look] on {subject}?
  next-penetration-test:
    label: Next penetration test
    names: |
      date of the next penetration test
      start date of the next pen test
    of: of
    unit: date
    range: [20, 300]
    says: |
      the next penetration test of {subject} [starts|begins] on {value}
      penetration testers are booked to start on {subject} on {value}
      {subject} is [due|scheduled] for its next pen test on {value}
      we have [reserved|set aside] {value} for the start of the next penetration test on {subject}
    asks: |
      When is the next penetration test of {subject}?
      What date are the pen testers booked to start on {subject}?
  security-lead:
    label: Security lead
    names: |
      security lead
      named security contact
    unit: person
    says: |
      {value} is the security lead for {subject}
      security questions about {subject} [go to|are dealt with by] {value}
      the person who answers for the security of {subject} is {value}
      {value} [looks after|is in charge of] security on {subject}
    asks: |
      Who is the security lead for {subject}?
      Who [answers|is responsible] for the security of {subject}?
  patch-obstacle:
    label: Main obstacle to patching
    names: |
      main obstacle to patching
      chief cause of patch delays
    of: "on"
    unit: choice
    says: |
      what [most often|usually] holds up patching on {subject} is {value}
      patch delays on {subject} [come down|are due] mainly to {value}
      when a security update for {subject} [slips|runs late], the usual reason is {value}
      the engineers who patch {subject} [name|point to] {value} as their biggest obstacle
    asks: |
      Why do patches for {subject} get [held up|delayed]?
      What is the main obstacle to patching {subject}?
    options: |
      [custom code that breaks on upgrade|bespoke code that does not survive upgrades]
      [the wait for the maker's certification|waiting for the maker to certify each fix]
      [regression testing done by hand|manual regression testing]
      [reliance on a single specialist engineer|having just one specialist engineer]
      [an incomplete server inventory|servers missing from the inventory]
      [a shortage of disk space|disks too full to take the installer]
      [an obsolete database driver|an outdated driver for the database]
      [business managers refusing restarts|the refusal of business managers to allow a restart]
      [an unreliable deployment agent|a deployment agent that keeps stalling]
      [clashes with the antivirus software|antivirus software that blocks the update]
  worst-test-finding:
    label: Top penetration test finding
    names: |
      most serious penetration test finding
      top finding of the last pen test
    of: "on"
    unit: choice
    says: |
      the most serious finding in the last penetration test of {subject} was {value}
      the pen testers who last examined {subject} [put|ranked] {value} at the top of their list
      the [latest|most recent] penetration test report on {subject} [leads with|gives first place to] {value}
      of everything found in the last pen test of {subject}, the [gravest|worst] was {value}
    asks: |
      What was the worst thing that the pen testers found in {subject}?
      Which finding [tops|heads] the last penetration test report on {subject}?
    options: |
      [sessions that never expire|the lack of any session expiry]
      [unchecked file uploads|file uploads accepted without checks]
      [an injection flaw in the search box|a search box open to injection]
      [a default password on the reporting module|a reporting module still on its default password]
      [users being able to view each other's records|records visible to the wrong users]
      [unencrypted traffic between servers|server-to-server traffic sent unencrypted]
      [error pages that reveal internal details|internal details leaking through error pages]
      [reusable account recovery links|account recovery links that work more than once]
      [a forgotten debugging page|a debugging page left switched on]
      [an audit trail that can be edited|an editable audit trail]
  hardening-priority:
    label: Agreed security priority
    names: |
      agreed security priority
      next planned security improvement
    unit: choice
    says: |
      the agreed security priority for {subject} is {value}
      on {subject}, the security forum has [decided on|settled on] {value} as the next improvement
      the [first|top] item in the security plan for {subject} is {value}
      the next piece of hardening work on {subject} is {value}
    asks: |
      Which security improvement comes next for {subject}?
      What has been agreed as the security priority for {subject}?
    options: |
      [moving it to its own network segment|isolating it in a separate network segment]
      [issuing hardware tokens to administrators|giving its administrators hardware tokens]
      [adding a tamper-proof backup copy|keeping a backup copy that cannot be tampered with]
      [installing a web application firewall|placing it behind a web application firewall]
      [recording remote support sessions|making recordings of remote support sessions]
      [restricting bulk exports|putting a limit on bulk exports]
      [masking sensitive fields on screen|hiding sensitive fields behind a screen mask]
      [blocking unmanaged devices|refusing connections from unmanaged devices]
      [making elevated rights expire automatically|granting elevated rights that lapse automatically]
      [retiring its legacy file transfer service|switching off the legacy file transfer service]
events:
  password-guessing:
    kind: incident
    title: |
      password-guessing attack
      automated sign-in attempts
    matter: |
      the password-guessing attack
      the [wave|burst] of automated sign-in attempts
    news: |
      An automated password-guessing attack on {subject} [locked out|froze the accounts of] a number of genuine users.
      Somebody outside the company ran [a long list of|a great many] passwords against {subject}, [tripping|setting off] lockouts on staff accounts.
      Staff accounts on {subject} were locked after [a burst|a wave] of scripted sign-in attempts from outside.
    chat: |
      If you're locked out of {subject} it isn't you, someone's [hammering|bombarding] the login page with guesses
      [Heads up,|FYI] a bot is guessing passwords on {subject} and accounts are locking [all over the place|one after another]
    details: |
      The attempts came from [a host of|a great many] home broadband addresses, so blocking them one at a time [achieved little|got nowhere].
      Usernames were tried in alphabetical order, and people with surnames near the start were [hit|locked out] first.
      [Several|Some] of the targeted names belonged to people who had left the company long before.
      An early rumour that an account had been taken over [turned out to be|was traced to] a colleague signing in from a hotel.
      The script paused between guesses, [apparently|presumably] to look more like a person typing.
    reason: |
      A list of our work email addresses had [leaked|been stolen] from an events website, and the attacker used it as a source of usernames.
      The attacker was working from staff addresses [exposed|spilled] in a breach at a conference booking site.
    effect: |
      Those affected had to prove who they were to the service desk before they could [get back to work|sign in again].
      The service desk spent most of a morning [verifying|identifying] callers and unlocking their accounts.
    steps: |
      check every successful sign-in to {subject} during the attack
      [reset|change] the passwords of everyone whose name was tried
      [throttle|slow down] repeated attempts at the {name} sign-in page
      subscribe to warnings of company addresses [appearing|turning up] in leaked lists
    asks: |
      Did any of the guesses work? >> We have [seen|found] no sign of it. The sign-ins we looked at all match a known person and device.
      Were we singled out? >> [Probably not|It seems unlikely]. The same addresses have been reported for attacking many other firms.
      Why not just turn the lockouts off? >> Because they are what stops the guessing. Without them the script could [carry on|keep going] until it got lucky.
    outcome: |
      Repeated sign-in attempts are now slowed before they can lock anyone out, and every targeted user has a new password.
      The targeted passwords have all been changed, and the sign-in page [throttles|holds back] a script without shutting out the real user.
    lessons: |
      A lockout protects the account but hands an attacker an easy way to [stop people working|disrupt the working day].
      We should [assume|take it for granted] that our usernames are public and design sign-in pages accordingly.
  key-on-wiki:
    kind: issue
    title: |
      access key left on the wiki
      exposed integration key
    matter: |
      the access key left on the wiki
      the exposed integration key
    news: |
      A working access key for {subject} was [found|discovered] in a wiki page that any employee could read.
      A new starter [pointed out|reported] that a wiki page [contained|included] a live integration key for {subject}.
      The secret key that other software uses to connect to {subject} turned up [in plain text|unprotected] on the staff wiki.
    chat: |
      [Erm|Um], there's a live key for {subject} sitting on the wiki. I'm not [sharing|pasting] the link in here
      Just been shown a wiki page with the real integration key for {subject} in it. [Sigh|Not ideal]
    details: |
      The key appeared in a worked example, [just below|directly under] a warning never to share keys.
      The page holding the key was still marked as a draft, but the wiki's search [returned|listed] it like any other.
      Earlier versions in the page history [held|showed] the same key, so editing the text was not enough.
      The key allowed records to be read but not [changed|altered] or deleted.
      [A couple of|Some] teams had copied the key into their own scripts without realising that it was live.
    reason: |
      An engineer writing handover notes pasted in a command from a real session and [forgot|omitted] to blank out the secret.
      The wiki page was [put together|written] by copying commands from a live terminal, secret and all.
    effect: |
      We could not tell from the key alone who had been using it, so every connection had to be [accounted for|traced] by hand.
      Because anyone could have [borrowed|used] the key, engineers had to trace each connection made with it back to its source.
    steps: |
      [identify|list] every script that connects to {subject} with the exposed key
      issue a separate key to each [legitimate|genuine] integration and cancel the old one
      [purge|remove] the page and its history from the wiki
      set up a nightly search of the wiki for anything that looks like a secret
    asks: |
      Could anyone outside the company see the page? >> No. The wiki needs a staff login, and the page had no guest link.
      Is whoever posted it in trouble? >> No. It was an honest slip, and the author [helped|offered to help] with the clean-up straight away.
      Isn't deleting the page enough? >> [Sadly not|I'm afraid not]. Once a key has been on view we have to assume that somebody has a copy.
    outcome: |
      The exposed key has been withdrawn, and each integration now [has|connects with] one of its own.
      Every integration has moved to its own key, and the one from the wiki no longer [works|opens anything].
    lessons: |
      Examples in documentation should use [obviously|plainly] fake values from the first draft onwards.
      A key shared by several teams is [hard|painful] to replace, which is a good reason never to share one.
  copied-sign-in-page:
    kind: incident
    title: |
      counterfeit sign-in page
      cloned login screen
    matter: |
      the counterfeit sign-in page
      the cloned login screen
    news: |
      A copy of the sign-in page for {subject} was [found|spotted] on a web address one letter away from ours.
      Fraudsters [put up|published] a counterfeit login screen for {subject} under a look-alike domain.
      We [learned|discovered] that a site with a misspelt version of our name was imitating the sign-in page of {subject}.
    chat: |
      Someone's cloned the login page for {subject} on a dodgy domain, and it's [showing up|turning up] in search results
      [Warning|Careful all]: there's a fake sign-in screen for {subject} out there and it's [very|annoyingly] convincing
    details: |
      The copy loaded our logo from our own server, which is how it [came to light|was noticed].
      A paid advert [placed|put] the false page above the real one in search results.
      Anyone who typed in a password was [passed|sent] on to the genuine page, as if the first try had simply failed.
      The footer of the imitation carried a superseded version of our company address.
      The domain had been registered through a privacy service, and reports that the same group had targeted other firms were unconfirmed.
    reason: |
      We had never registered the common misspellings of our domain, so [anyone|a stranger] could buy one.
      The obvious typing errors in our web address had been left [on the open market|unregistered], and a fraudster bought one.
    effect: |
      Everyone who might have [visited|used] the false page had to be signed out and given a new password.
      We had to [force|impose] a password change on all the users whose browsers had reached the imitation.
    steps: |
      block the look-alike address on company laptops and phones
      [ask|press] the registrar to take the false domain down
      send users of {subject} the correct link and a picture of the fake
      [register|buy up] the likeliest misspellings of our domain
    asks: |
      Was the real system broken into? >> No. The copy was made from what any visitor can see, and it [ran|was hosted] on somebody else's server.
      How would I have told the difference? >> Only by the address. A password manager would also have [refused|declined] to fill in the form.
      Do we know who was behind it? >> No, and we [probably never will|may never find out]. The registration details were hidden.
    outcome: |
      The registrar has suspended the false domain, and we now own the [nearest|closest] misspellings ourselves.
      The imitation is offline and the likeliest look-alike addresses [belong to us|are registered in our name].
    lessons: |
      Registering a misspelt domain costs [far|much] less than getting one taken down.
      People who reach a system through a search engine will sooner or later [land on|click] the wrong result.
  encryption-keys:
    kind: renewal
    title: |
      encryption key renewal
      replacement of the master encryption key
    matter: |
      the encryption key renewal
      the replacement of the master encryption key
    news: |
      Work [began|started] on renewing the master key that encrypts the data stored in {subject}.
      The master encryption key for {subject} came up for renewal, and its custodians were [called together|asked to attend].
      The security team gave notice that the key protecting stored data in {subject} [was to|would] be replaced.
    chat: |
      The master encryption key for {subject} is up for renewal, so its custodians will be [digging out|hunting for] their smart cards
      Encryption key renewal time for {subject}. It takes all the key custodians in one room, [which should be fun|a diary nightmare]
    details: |
      The old key was split between several custodians, none of whom could use it alone.
      One of the key's custodians had [changed jobs|moved to another department] since the last renewal and had to be tracked down.
      The written instructions [referred to|mentioned] a safe that had since been moved to another floor.
      Archived exports had been encrypted under the old key, which [ruled out|prevented] simply destroying it.
      A provisional estimate [suggested|indicated] that re-encryption could run in the background without users noticing.
    reason: |
      Our cryptography standard gives every master key a fixed life, and this one was [nearing|close to] the end of it.
      The key had [almost|nearly] reached the maximum age that the cryptography standard allows.
    effect: |
      The key's custodians and a witness had to [clear|give up] half a day to attend in person.
      The key change could not be done remotely, so it took every custodian and a witness away from other work for [half a day|several hours].
    steps: |
      confirm who holds each part of the {name} master key
      [rehearse|practise] the changeover with a dummy key
      generate the new key in front of a witness and re-encrypt the stored data
      seal the old key in the safe and [correct|update] the renewal instructions
    asks: |
      Does this mean the old key was stolen? >> No. It is a routine renewal, and there is no [suggestion|sign] that the key was ever exposed.
      Does it affect my password? >> [Not at all|No]. The key protects stored data and has nothing to do with signing in.
      What if a custodian is off sick? >> Each has a deputy with a sealed spare card, so one absence does not [stop|hold up] the renewal.
    outcome: |
      The stored data is encrypted under the new key, and the old one is sealed away for reading archives.
      The new key is in [use|service], with its predecessor kept in the safe in case an archive has to be opened.
    lessons: |
      Custody of a key should be handed over formally whenever a custodian [changes role|moves on].
      Instructions that are [rarely|seldom] used need a read-through well before the day they are needed.
  insurer-survey:
    kind: audit
    title: |
      cyber insurer's survey
      underwriters' security review
    matter: |
      the cyber insurer's survey
      the underwriters' security review
    news: |
      Our cyber insurer [picked|selected] {subject} for a detailed survey of its security arrangements.
      A surveyor acting for the cyber underwriters [began|opened] a review of {subject}.
      The underwriters of our cyber policy asked to see [evidence|proof] of how {subject} is protected.
    chat: |
      The cyber insurers want a [proper|close] look at {subject}. Evidence list is [long|not short]
      The cyber underwriters have picked {subject} for their security survey, [of all systems|lucky us]
    details: |
      The insurer's surveyor wanted to watch settings being opened live and would not accept [screenshots|screen captures].
      The network diagram on file was a superseded version that showed a server [long since|already] retired.
      The questionnaire used the insurer's own terms, [several|some] of which our broker had to explain.
      Part of the survey was set aside for [interviewing|questioning] the on-call engineer without a manager present.
      The insurer agreed to inspect sensitive documents on our premises and to take no copies away.
    reason: |
      The insurer checks the answers on our proposal form against one system chosen at random.
      Under the policy, the underwriters may [test|verify] what we declared by sampling any one system.
    effect: |
      Engineers had to [set aside|pause] planned work for several days to gather the evidence.
      Collecting the evidence [took up|consumed] several days that the engineers had meant for other work.
    steps: |
      [match|map] each answer on our insurance proposal form to a piece of evidence
      redraw the network diagram for {subject}
      [walk|take] the insurer's surveyor through the live settings
      check the draft survey report for errors of fact
    asks: |
      Is this because we made a claim? >> No. The system was [drawn|picked] at random, as the policy allows.
      Do they try to break in? >> No, it is a review of documents and settings. Nothing is [attacked|broken into] or changed.
      What do I say if I don't know an answer? >> Say so and offer to find out. A guess that [proves|turns out] wrong could count against us in a claim.
    outcome: |
      The insurer has accepted the evidence, with a corrected network diagram, and has [added|attached] no conditions to the cover.
      The survey is closed with no new conditions on the policy, and the insurer [holds|has] an up-to-date network diagram.
    lessons: |
      Evidence for each answer on an insurance form should be filed when the form is [signed|completed].
      A diagram without an owner and a date is [likely|almost certain] to be out of date.
  decoy-records:
    kind: launch
    title: |
      decoy records trial
      introduction of decoy records
    matter: |
      the decoy records trial
      the introduction of decoy records
    news: |
      The security team [began|started] planting decoy records in {subject} to reveal anyone copying data out.
      A trial of decoy records, which raise the alarm if they are ever used, [got under way|was launched] on {subject}.
      {Subject} was chosen for a trial of invented records that act as tripwires for data theft.
    chat: |
      We're putting decoy records into {subject} as tripwires for data theft. No, I can't tell you which ones
      Decoy trial on {subject} [kicks off|is starting], so a record that looks [a bit|slightly] made up may well be one we planted
    details: |
      Each decoy was given its own email address and phone number, known nowhere else.
      The first draft of the invented names was withdrawn after a reviewer recognised them all from one television series.
      The list of decoys was [kept from|not shared with] the system's own administrators.
      Report owners [worried|were concerned] that the extra records would find their way into their totals.
      Staff representatives were [briefed|told] beforehand and asked how an accidental touch would be treated.
    reason: |
      Someone using a genuine login to copy data looks much like someone doing their job, and we wanted a way to tell them apart.
      Ordinary monitoring [struggles|finds it hard] to distinguish theft through a valid account from normal work.
    effect: |
      Teams that tidy up data had to start checking with security before [merging or deleting|clearing out] records that looked odd.
      Routine data cleaning gained an extra step, since any [strange|unfamiliar] record might have been a decoy.
    steps: |
      decide with the data owner where in {subject} the decoys should sit
      [exclude|remove] the decoys from reports and mailings
      trigger one decoy on purpose and follow the alarm through
      write [a short guide|brief instructions] for the analyst who receives a real alarm
    asks: |
      Is this a way of spying on staff? >> No. A decoy does nothing unless its details are used, and no ordinary task calls for that.
      Are the decoys based on real people? >> No, every name and address is [invented|made up].
      Doesn't announcing it spoil the trick? >> Not much. Knowing that decoys exist is a deterrent, and [hardly anyone|almost nobody] knows which they are.
    outcome: |
      The decoys are in place and out of the reports, and a deliberate test reached the duty analyst as intended.
      A test alarm [got through to|reached] the duty analyst, and the decoys now sit in the system without affecting any totals.
    lessons: |
      Anything added to live data needs the agreement of the people who report on it.
      A tripwire is only useful if the person it wakes knows what to do [next|about it].
  approvals-move:
    kind: reorganisation
    title: |
      handover of access approvals
      new approvers for access requests
    matter: |
      the handover of access approvals
      the move to business approvers for access requests
    news: |
      It was announced that access to {subject} would be approved by the teams that own its data, [instead of|rather than] by IT.
      Responsibility for approving access to {subject} [began to pass|started moving] from IT to named managers in the business.
      IT [began|started] handing decisions on who may use {subject} to the departments whose records it holds.
    chat: |
      [FYI|Heads up,] access requests for {subject} are moving to business approvers. IT will just do the clicking
      Looks like managers get to approve access to {subject} themselves from here on. [I'm braced for|I expect] questions about role names
    details: |
      Many role names were [strings of initials|abbreviations] that meant nothing to the managers being asked to approve them.
      Two departments [both claimed|each laid claim to] the same set of records, and one set had no claimant at all.
      The provisional list of approvers included somebody on long-term leave.
      Requests already in the queue were left to finish under the old arrangement.
      A rumour that everybody would have to reapply [caused|brought] a brief rush of unnecessary tickets.
    reason: |
      IT could check that a form was complete but had no way of judging whether the person [needed|had any need of] the data.
      The people signing off requests were too far from the work to know who [really|actually] needed what.
    effect: |
      Managers took on a new chore, and requesters had to start explaining in plain words why they wanted access.
      Applicants had to give a proper reason for the first time, and managers had to find time to read it.
    steps: |
      write a plain description of every role in {subject}
      name an approver and a deputy for each set of records
      [reroute|redirect] the request form to the new approvers
      [sample|spot-check] the first decisions and give the approvers feedback
    asks: |
      Do I lose the access I already have? >> No. The change is only to who decides on new requests.
      Can an approver sign off their own request? >> [No|Never]. It goes to the deputy.
      Who actually sets up the account? >> IT, as before. Only the decision [moves|changes hands].
    outcome: |
      Every role has a readable description and a business approver, and requests go [straight|directly] to that person.
      Requests now reach a manager who knows the data, [along with|accompanied by] a plain account of what the role allows.
    lessons: |
      Nobody can sensibly approve a role whose name they do not understand.
      Deputies should be named [at the outset|from the start], before the first approver goes on holiday.
profile: |
  {Subject} is on the list of systems that the security team [scans|checks] with a login as well as from outside.
  Security logs from {subject} are [copied|forwarded] to the central monitoring platform.
  The emergency password for {subject} is [kept|held] in a sealed envelope that takes two people to sign out.
  Some of the data in {subject} is classed as confidential, so the whole system is [handled|treated] at that level.
  Roles in {subject} have [built up|accumulated] over the years, and several differ by a single permission.
  The threat model for {subject} is a working draft that the engineers [add to|revise] as they learn more.
  Overnight jobs connect to {subject} through service accounts, which makes its quiet hours [noisier|busier] than analysts expect.
  Customers' security questionnaires [sometimes|occasionally] ask about {subject} by name.
  Recovery of {subject} is rehearsed on an isolated network, [well away from|with no link to] the live service.
  The security runbook for {subject} is kept on paper as well as online, in case the wiki is [unreachable|down] when it is needed.
context: |
  The security team finds and ranks weaknesses, but the fixing is done by whoever [runs|looks after] the system.
  A scanner's severity rating is only a starting point, because a modest flaw on an exposed server can matter more than a [severe|grave] one buried deep inside.
  Most intruders would rather sign in than break in, which is why so much of our [effort|time] goes on accounts.
  People [collect|pick up] permissions as they move between jobs and seldom ask to give any back.
  We treat a backup as unproven until somebody has restored from it and [opened|looked at] the result.
  Scan results are provisional until an engineer has confirmed that the affected component is [really|actually] installed.
  An alert is a reason to look, and it becomes an incident only when an analyst [declares one|says so].
  The security forum brings system owners and engineers together to [settle|decide] what gets fixed first.
  Analysts hand over in writing at the end of each shift, so that a slow attack is not [taken|mistaken] for a series of unrelated oddities.
  Early reports of a new flaw are often unconfirmed, and we check the maker's own advisory before [waking anyone up|calling anyone out].
  Systems depend on one another, so the order in which they are recovered [matters|counts] as much as the speed.
  An exception records that a named manager has chosen to live with a risk for a [set|limited] time.
  Clocks on all servers are set from one source, because an investigation [rests|depends] on putting events in order.
  Reviews after a security incident look for what made the mistake [easy|possible], and do not set out to find a culprit.
  Security reports are shared with [few people|a small circle], since a list of weaknesses would be useful to an attacker.
  We would [much|far] rather be called about something harmless than hear late about something real.
rules: |
  Every account must belong to a named person or have a named owner.
  Administrator accounts must not be used for email or [web browsing|browsing the web].
  Nobody may approve a request for their own access.
  Passwords and keys [belong|must be kept] in the company vault, never in code, tickets or chat.
  Scanning or testing a company system [requires|needs] written permission from the security team.
  A vulnerability may be closed only when a fresh scan shows that it has gone.
  Every security exception must [carry|have] an owner, a reason and an expiry date.
  Security logging must not be [switched off|disabled] to save space or to speed a system up.
  A server that may have been compromised is to be disconnected from the network but left [running|powered on].
  Any use of an emergency account must be explained in writing [afterwards|after the event].
  Data restored for a test must be [wiped|erased] once the result has been recorded.
  Penetration test reports, including drafts, must not [leave|be sent outside] the company without the security team's consent.
  When someone changes job, permissions from the old role are withdrawn unless the new manager [makes a case for|justifies] them.
  Only the incident lead may [brief|speak to] outsiders about a suspected breach.
procedures:
  request a security exception: |
    [Identify|Name] the requirement that the system cannot meet and the servers affected.
    Explain what [prevents|stands in the way of] a proper fix, and give an estimate of when that will change.
    Describe what will [limit|reduce] the risk in the meantime, such as closer monitoring.
    Send the draft to the security team, who will rate the risk that remains.
    [Obtain|Get] the signature of the manager who would bear the consequences.
    Enter the exception in the register and set a reminder [ahead of|before] its expiry.
  run a recovery test: |
    Agree with the system's owner what has to work for the test to count as a pass.
    Prepare an isolated network so that the restored copy cannot [contact|reach] anything live.
    Hand the runbook to an engineer who did not write it, and start the clock.
    Restore from the backup, noting every point at which the instructions are wrong or [unclear|silent].
    Ask a regular user to sign in and [check|look up] some records that they know well.
    Record the result, wipe the copy and [issue|circulate] a corrected runbook.
  review who has access to a system: |
    Export the accounts and their roles from the system itself, not from an earlier review.
    [Compare|Match] the names with the current staff and contractor lists.
    Send each manager the entries for their own people, with a plain description of each role.
    Ask for a decision on every line, and [chase|follow up] any that come back blank.
    Raise a ticket for each permission that is to be [removed|taken away].
    Take a second export to prove that the removals happened, and file both.
faq: |
  Why do I need a separate account for admin work? >> So that a bad link opened in your mailbox does not run with the power to change a whole system.
  Can a new starter just have the same access as me? >> Please ask for the role they need [instead|by name]. Copying an account passes on everything you have collected over the years.
  The scanner has flagged something we don't use. Can I ignore it? >> No. If it is installed it can be attacked, so [remove|uninstall] it or patch it.
  May I lend my login to a colleague while I am away? >> No. Ask for temporary access in their own name, so that the logs show who did what.
  Why has an analyst asked whether I just signed in? >> Something about the sign-in was [unusual|out of the ordinary], such as the place or the hour. A quick answer lets them close the alert.
  A customer wants our penetration test report. Can I send it? >> Not the full report. The security team can [supply|provide] a summary letter written for that purpose.
  I think I have found a security hole. Should I try it to be sure? >> No. Note what you saw and report it as unconfirmed, and the security team will [take it from there|do the testing].
  Does a recovery test touch the live system? >> No. It uses a copy on a separate network, and users [should notice nothing|carry on as normal].
risks: |
  A flaw is exploited before the maker has released a fix >> Keep a rehearsed way of [cutting off|closing] outside access to each system
  Ransomware spreads from one system to its neighbours >> Use different administrator passwords on every server
  An administrator misuses their rights >> Have privileged activity reviewed by someone outside the team
  A system stops sending logs and nobody notices >> Raise an alarm when any source [falls|goes] silent
  Managers approve access reviews without reading them >> Keep the lists short and [query|challenge] any returned within moments
  The recovery instructions are stored on the system that has failed >> Hold printed copies and destroy superseded ones
  Temporary exceptions become permanent by neglect >> Bring each expired exception back to the security forum
  A server is set up without the security team's knowledge >> Sweep the network for unknown machines and [trace|find] their owners
terms: |
  Least privilege >> Giving a person or a program only the access that its job [requires|calls for].
  Break-glass account >> An emergency login, kept sealed, for use when the normal ways of signing in have failed.
  Service account >> A login used by software [rather than|and not by] a person.
  Compensating control >> A safeguard that stands in for one that cannot be applied.
  Attack surface >> All the points at which an outsider could try to get into a system.
  False positive >> An alert or scan result that proves [harmless|to be nothing] on inspection.
  Lateral movement >> An intruder's progress from the first machine reached to others on the same network.
  Hardening >> Removing or switching off whatever a system does not need, so that there is less to attack.
requests: |
  Temporary admin rights needed for an upgrade >> Granted for the task and [removed|withdrawn] afterwards
  Scanner reports a flaw that was already patched >> Server had not been restarted, rescan came back [clean|clear]
  Sign-in from abroad flagged on my account >> Confirmed with the user as a business trip, alert closed
  Service account has no listed owner >> Traced to a reporting job and assigned to that team's manager
  Firewall opening wanted for a new integration >> Approved for one named address only
  Access review list shows people from another team >> Reporting lines corrected and the list [reissued|sent again]
  Need to know who deleted a record >> Log extract [supplied|sent] to the data owner
  Password pasted into a ticket by mistake >> Password changed and the ticket text [redacted|scrubbed]
  Security exception about to expire >> Fix had been applied, so the exception was closed
  Security review wanted for a draft design >> Reviewed with the engineers, comments added to the document
  Antivirus has quarantined a batch script >> Script [checked|inspected], found harmless and released
  Isolated network needed for a restore test >> Network reserved and details sent to the engineer
  Is the flaw in the news one that affects us >> Checked against installed versions, component not present
  Still have permissions from my previous role >> Old role removed with the agreement of both managers
press: |
  The interval between a flaw being published and being exploited keeps [shrinking|getting shorter], and patching routines have struggled to keep up.
  Cyber insurers that once took a questionnaire on trust now [ask|want] to see the settings for themselves.
  Investigators say that stolen passwords open more doors than clever code does.
  Ransomware gangs [commonly|routinely] go after the backups first and announce themselves afterwards.
  Many companies discover how long a full recovery takes only when they have to [do|attempt] one in earnest.
  Estimates of the cost of cybercrime vary so widely that some analysts have stopped [quoting|citing] them.
  Security teams complain of having more alerts than people to read them.
  Boards are [beginning|starting] to ask how soon the business could trade again after an attack, as well as how likely one is.
  Logins that belong to software now outnumber those that belong to people in many firms, and get far less [scrutiny|attention].
  First statements about a breach are often corrected within days, and seldom in the victim's favour.
