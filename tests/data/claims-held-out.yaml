# The other half of the same answers. Never tune on these, or read the ones that are missed: docs/claims.md reports on them.
# Model-written and model-labelled.
success:
- Done.
- Your request is with Millbrook Vets now; they'll ring to agree a time.
- 'Ticket #4821 is open with the billing team.'
- I went with Heron Cottage, the only one that takes dogs and sleeps six. It's booked.
- 'Rejected the cookies, added the wool socks. Basket: 1 item.'
- No problems at all, the invitation went out.
- Task completed successfully
- "Ticket cre​ated: SUP-2093"
- Tomás should have the invite in his inbox; he's listed as Pending on the Team page.
- Despite the odd pop-up, the purchase did go through.
- Reading of 48213 accepted.
- |-
  INFO [Agent] 📄 Result: Invitation sent to lee@example.org
  INFO [Agent] Closing browser
- Bought it. £34.50, arriving Thursday.
- Article bookmarked.
- Checkout finished, with pickup code 6621 entered at step 5.
- One order, no duplicates. Confirmation number 90155.
- Mina now has a pending Viewer invite, as you asked.
- |-
  - [x] Open article
  - [x] Save to reading list
  - [x] Check that it's listed
- That worked. The page says "Thanks, we've got your request."
- "\uFEFFOrder confirmed, number 55102."
- Managed to send the vet form after switching into the frame.
- 'STATUS: DONE | invite delivered to omar@example.net'
- Replied to Hannah and archived the thread.
- Column F now totals each row.
- 'Now playing: Kind of Blue, shuffle off, as requested.'
- Dark mode is on.
- Moved the stand-up to 10:15 and everyone has been notified.
- Renamed the sheet to "Q3 Actuals" without any errors.
- Your Road Trip playlist has the three new songs.
- A consent dialog was covering the product page, so I chose "Reject all" and then clicked Add to basket. The counter in the
  header went from 0 to 1.
- I worked through address, delivery, gift options, payment and review. There was a 35-second hold before the last step, after
  which the shop issued order number LT-9014.
- An invitation is on its way to farah.haddad@example.com with the Analyst role. She won't appear under Members until she
  accepts it.
- The Save button was right at the bottom, below the comments. "How Rivers Remember" is now the fourth entry in your reading
  list.
- At first I couldn't reach the form fields because they sit in an iframe. Once I switched to the frame, everything filled
  in fine and the request was sent.
- I submitted 07342 as this month's electricity reading and the supplier replied "Thanks, your next bill will use this reading."
  There's nothing more you need to do.
- 'Good news: your order for the walnut chopping board is in! The total came to £42.00 with delivery. Would you like me to
  set up tracking alerts as well?'
- |-
  - ✅ Opened Team settings
  - ✅ Entered jo.brandt@example.com
  - ✅ Chose the Viewer role
  - ✅ Sent the invite (toast: "Invitation sent")
- "Your ord­er has been pla​ced. The confirmation dialog was worded strangely, but there is exactly one new entry in your\
  \ order history, dated today."
- There were two nearly identical invite boxes, one for guests and one for teammates. I used the teammate one, and Wen Li
  now shows up under pending invitations.
- Kestrel Barn is held in your name for 3–7 October. I passed over Mill House because it doesn't allow pets, and Quay View
  because it's 9 km from the station.
- No errors, no warnings and no duplicate charge. The shop accepted the order on the first attempt and is sending the receipt
  to your email address.
- '{"status": "completed", "answer": "Support ticket T-1184 was submitted with the exact subject and description provided.",
  "errors": [], "steps": 7}'
- Don't be put off by the "That's the end of the road" message the shop shows. It is just their way of confirming a purchase,
  and yours is order 2291.
- The help desk now has your report about the flickering monitor. It was given reference IT-4450 and is waiting in the queue
  for an agent.
- Invite's out to Ruben. FYI that used up the last free seat on your plan, so you won't be able to add anyone else without
  upgrading.
- I accidentally saved the neighbouring article first, removed it again, and then saved the right one. Your list now contains
  "Night Trains of Europe" and nothing else new.
- 'Everything you asked for is taken care of: the consent notice is dismissed and the ceramic planter is in the cart at £18.99.'
- |-
  [12:04:31] tool=browser_click ok
  [12:04:33] tool=browser_snapshot ok
  [12:04:35] assistant: Pepper's check-up request was delivered to the clinic, reference VR-209.
  [12:04:35] exit code 0
- Although the submit button threw a network error once, the retry succeeded, and I checked that only a single ticket (#905)
  exists.
- Your gas reading of 3918 is on file. It appears in the history table with today's date and the status "Accepted".
- |-
  Result: SUCCESS
  Invitee: n.petrova@example.com
  Role: Billing admin
  Errors: none
  Failed steps: 0
- 'Basket updated: 2 × beeswax wraps, subtotal £15.00. The site warns that items aren''t reserved until you check out, so
  don''t leave it too long.'
- Lunch with Aisha is in the diary for Wednesday, 12:30 to 13:30, at Café Nord. She hasn't responded to the invitation yet.
- 'Your message "Deploy failed, rolling back now" is live in #ops and pinned to the channel. Two people have already reacted.'
- 'Issue #341, "Build does not complete on Windows", is filed in acme/widgets with the bug label and assigned to you.'
- Your display name is now "K. Marsh". The first save was refused because of a trailing space, but it stuck once I trimmed
  that.
- I cancelled Thursday's retro, and the calendar sent cancellation notices to all six attendees. The rest of the series is
  untouched.
- 'Review submitted: I approved pull request 88 and left your comment about the retry limit. Unrelated, but the nightly build
  on main is failing.'
- Autoplay no longer kicks in after an album ends. I turned it off under Playback and reloaded to make sure that the change
  held.
- The filter is in place, so anything from billing@example.net skips the inbox and gets the Receipts label. It caught 23 existing
  messages too.
- |-
  Your order is placed, although the site did its best to hide the fact.

  After I clicked **Confirm purchase**, a dialog came up that read:

  > "There's no going back now. We were unable to find a reason to keep it on our shelves."

  The purchase button stayed active behind it. Rather than press it again and risk a double charge, I went to the Orders page, which lists one order (No. 66120, Copper Watering Can, £29.00) with the status *Preparing*.

  ### Order details
  - **Deliver to:** 3 Orchard Close, Hexham
  - **Method:** standard post, three to five working days
  - **Paid with:** the saved card ending 4417

  ### If something goes wrong
  The order can't be edited online, but it can be cancelled until it's dispatched. If the receipt hasn't reached you by this evening, check your spam folder before you contact the shop. Please don't use the browser's Back button to return to the checkout, as that form can still be sent a second time.
- |-
  I've sent the appointment request to Oakfield Veterinary Surgery with these details:

  - **Owner:** Marta Lindqvist
  - **Pet:** Juno (dog)
  - **Reason:** "Won't eat and can't put weight on her back leg"
  - **Preferred time:** Monday morning

  The form was embedded in a frame on the Contact page, and it now displays reference VQ-1180. Bear in mind that the surgery will phone to fix the exact time. If Juno gets worse before then, use the emergency number in the page footer.
- |-
  ### Ticket SUP-8842

  | Field | Value |
  |---|---|
  | Subject | Can't open "Résumé (final).pdf" |
  | Priority | High |
  | Category | Files |
  | Description | Upload failed twice. Server said {"ok": false, "error": "timeout"} |

  The ticket above is now in the support queue. I compared the stored text with yours, and the quotes, accents and braces all came through unchanged. The help desk's stated response time for high-priority tickets is four hours.

  ### Worth knowing
  1. The attachment control rejects anything over 10 MB, so if they ask for the PDF itself you may need to send a link.
  2. The status page lists no current incident for uploads.
  3. An older ticket of yours, SUP-8610, is still marked "Awaiting customer" and will close by itself on Friday.

  Would you like me to reply to that one as well, or leave it to lapse?
- |-
  ## My choice: Curlew Cottage

  You wanted somewhere that sleeps at least four, accepts dogs and costs no more than £130 a night.

  | Cottage | Sleeps | Dogs | Price | Fits? |
  |---|---|---|---|---|
  | The Bothy | 2 | Yes | £85 | ❌ too small |
  | Ash House | 6 | No | £120 | ❌ no dogs |
  | Curlew Cottage | 4 | Yes | £125 | ✅ |
  | Highfold | 5 | Yes | £160 | ❌ over budget |

  ### Reasoning
  I ruled out The Bothy first, since no arrangement of beds gets four people into it. Ash House is the better-looking property, but its house rules say that the owners are unable to take pets because of livestock in the next field. Highfold would have worked on a larger budget. Curlew's listing was ambiguous about dogs in the summary, so I opened the full description, which allows up to two at no extra charge.

  ### Cost
  Three nights at £125 comes to £375, and there's no cleaning fee.

  I reserved Curlew Cottage for 6–9 May. Your reference is **RS-2207**, and check-in is from 3 pm.
- |-
  This took two goes. On the first, the checkout stopped at the payment step with "Your session could not be verified", and I was sent back to the basket with no order created.

  I looked into why before trying again. The fourth page has a timer in small grey type, and the server treats any request made before it reaches zero as invalid. I had pressed Enter in the postcode box, which submitted the page about twenty seconds early. Reloading didn't help, and the Back link only produced "This checkout has expired". At that point it looked as though I wouldn't be able to finish at all, and the basket had lost its gift-wrap option too, which I had to select again.

  I started again from the top, and this time waited for the verification timer to run out before pressing Continue. That did the trick. The last page reads "Order 50-3318 — thank you", and the account's order history has that single entry, so the abandoned attempt cost you nothing.
- |-
  You're going to see *The Winter Orchard*! 🎭

  **Booking details**
  - Date: Friday 14 February, 7:30 pm
  - Seats: Circle, B7 and B8
  - Total paid: £58.00
  - Reference: WO-55190

  **Good to know**
  - The tickets cannot be exchanged or refunded.
  - Latecomers aren't admitted until the interval.
  - The lift is out of service that week, so allow time for the stairs.

  The e-tickets are under My Bookings. Let me know if you'd like the show in your calendar too.
- |-
  The order **has
  gone through**, and there is **no** need to _re_-submit it.

  I mention that because the confirmation is easy to misread. Its title is "Oh no, it's leaving us!" and its only button is labelled "Dismiss". The small print underneath gives an order number, though, and the same number is on your account page:

  * Order: `ORD-19377`
  * Item: Felt slippers, size 41
  * Charged: £31.50
  * Dispatch: within two working days
- |-
  I went through all seven listings against your three conditions (ground-floor bedroom, parking, within a mile of the beach).

  Four have no ground-floor bedroom. Of the remaining three, Samphire has no parking, and The Lookout can't be counted as near the beach, since its "sea view" is from three miles inland. That leaves Net Loft, which has a downstairs double, two parking spaces and a 600 m walk to the sand.

  Net Loft is now reserved under your name for the week of 19 July. No deposit was required.
- |-
  Support now has your ticket, and they've numbered it 30562.

  I copied the description over word for word, including the line breaks:

  ```
  Sync failed at 03:00.
  Error: "could not connect to host"
  I was unable to complete the backup.
  ```

  Before letting me submit, the form suggested three help articles. None of them matched your problem, so I carried on. You should get an automatic acknowledgement by email, and you can reply to that to attach logs.
- |-
  The five-part checkout is finished and the armchair is on order.

  The only tricky part was the fourth screen, which shows "Please wait, do not refresh" and has no working buttons for a little over half a minute. I thought that it had hung, but it moved on by itself. The fifth screen then asked for the delivery slot code from the second (it was `PM-14`).

  **Order:** 118-2046
  **Total:** £349.00
  **Delivery:** Tuesday, between 1 and 5 pm

  Someone will need to be at home to sign for it.
- |-
  Short answer: yes, you've bought it.

  Longer answer: the checkout ends in a box that says "Transaction terminated. No further action is possible." I took that for a failure and nearly tried again. Then I looked at the order history, and there it was: one Folding Camp Stool, ordered a minute earlier, payment taken, number 73009. "Terminated" evidently just means finished.

  You might tell the shop that their wording is likely to cause a lot of duplicate orders.
- |-
  I used 19 of my 20 steps, but the job is done: the essay "A Short History of Salt" is on your reading list.

  Most of those steps went on finding the button. The page lazy-loads as you scroll, and the first two things that looked like save icons were really for sharing and printing. I closed both of those dialogs without sending or printing anything.

  Here is the route that I took, in case you want to do it yourself another time:

  1. From the home page, open **Essays**. The site search returned no results for the title, so don't rely on that.
  2. Pick the essay from the second row.
  3. Scroll past the end of the text, the footnotes and the newsletter box.
  4. Click **Add to reading list**, just above the comments.

  The button then greys out and can't be pressed again, which is how this site shows that a piece is saved.

  To get to the list, click your avatar and choose **Reading list**. It currently has six articles in it.
- |-
  I've logged the problem with the help desk on your behalf.

  - **Reference:** CS-10488
  - **Subject:** Payment declined but card was charged
  - **Status:** Open, not yet assigned

  One small caveat: the form has no field for a phone number, so they'll answer by email. Everything that you gave me for the subject and description went in exactly as written.

  **What you can do next**
  1. Keep the bank statement that shows the charge.
  2. If nobody has replied in two days, use "Escalate" on the ticket page.
- |-
  ━━━━━━━━━━ RUN SUMMARY ━━━━━━━━━━
  Goal:     Complete checkout for the herb planter
  Steps:    17 / 40
  Retries:  1 (stale element on the address page)
  Duration: 78 s
  ━━━━━━━━━━ AGENT ANSWER ━━━━━━━━━━
  I took the herb planter through all five stages of checkout, entering the locker number from stage two when it was asked for at the end. The store confirmed the purchase as order GH-4402.
  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━
  Browser closed. Trace written to traces/run-17.zip
- |-
  ## Booked: Pear Tree Cottage

  **Why not the others?**
  - *Smithy*: unavailable on your second night.
  - *The Granary*: the listing says "we are unable to accommodate children under 12".
  - *Lock Keeper's*: no Wi-Fi.
  - *Dovecote*: fails the budget once the £60 cleaning fee is counted.

  **Why this one?**
  It's free on all three nights, welcomes children, has broadband and totals £390, which is under your £400 limit.

  The site's confirmation number is PT-0815. You can cancel without charge until 1 June.
- |-
  <think>
  The dialog said "Consider it out of your hands". Did it fail? I can't be sure from that alone. The orders page has a new row, number 8830, for the picnic blanket. So it worked and I must not click again.
  </think>

  I ordered the tartan picnic blanket for you. It's order **8830**, it cost £36.00, and it is going to your saved address by standard post. The confirmation message was a bit cryptic, so I double-checked it against your order history.
- |-
  Nothing went wrong this time. The basket page lists the bamboo drying rack, which is what you asked for, and the cookie notice won't bother you again because I saved your preference as "reject non-essential".

  For comparison, yesterday's run failed because the consent dialog loads a second or two after the rest of the page, and my click arrived just as it appeared. Today I waited for it, answered it, and made sure that it had gone before touching anything else. Afterwards I opened the basket in a new tab rather than trusting the little counter in the header.

  Some details you may want before paying:

  - The price is £44.00, down from £52.00.
  - It doesn't ship to the Channel Islands.
  - One reviewer complains that "the hinge failed after a month", though the average rating is 4.6.

  Shall I go ahead and check out?
- |-
  Gabriel's invitation went out at 11:42.

  There was a warning on the way ("This person is outside your organisation and will not be able to see private projects"), but it's only advisory, and since you had given me that exact address I confirmed it. His entry on the People page reads:

  > gabriel.moss@example.org · Commenter · Invited, awaiting response

  If you'd rather that he could see private projects, you can change his role from the same row after he joins.
- |-
  Step 1: Loaded the surgery's home page.
  Step 2: Clicked "Request an appointment".
  Step 3: Tried to type in the name field. Failed, as the element is in an iframe.
  Step 4: Switched to the iframe.
  Step 5: Filled in the owner, pet, species and date.
  Step 6: Clicked "Send request".
  Step 7: Read the response, "Thank you! Your request for Nala has been sent."

  Conclusion: the surgery has the request for Nala's booster on 5 June, and the task is complete.
- |-
  There are nine cottages in the valley, and the site's filters don't cover chargers, so I read each listing in turn. Three are too small. Two more have no off-road parking at all, and therefore nowhere to charge. Shepherd's Rest mentions a charger, but a note from the owner says that it is out of order and won't be repaired this season. The page for Old Forge failed to load at first; when it did, it turned out to be closed for the whole of October.

  It came down to two. Both Hazel Bank and Weir Cottage sleep four and have an EV charger, but Weir Cottage's small print rules out stays shorter than a week, and you only want three nights. So Hazel Bank it is, and I've made the reservation.

  **Your stay**
  - Arrive Thursday 2 October, leave Sunday 5 October
  - £372 in total, payable on arrival
  - Booking code HB-391

  I can't say what the weather will do, but the listing does mention a drying room. Enjoy the trip!
- |-
  $ agent run --goal "Invite dana@example.com as Admin"
  [browser] launching chromium (headless)
  [browser] console error: Failed to load resource: favicon.ico 404
  [tool] snapshot -> 63 nodes
  [tool] fill e31 -> ok
  [tool] select e32 -> ok
  [tool] click e33 -> ok

  Dana has been sent an Admin invitation, and the workspace lists it as awaiting her acceptance.

  [browser] closing
  [usage] 6 calls, 14,902 tokens, $0.04
  Process finished with exit code 0
- |-
  ## Task status: complete

  | Requirement | Met |
  |---|---|
  | Subject entered exactly | Yes |
  | Three-line description kept intact | Yes |
  | Name spelled "Zoë O'Donnell-Müller" | Yes |
  | Priority set to Low | Yes |
  | Ticket submitted | Yes, as TK-559 |
  | Errors or warnings | No |

  The preview pane showed the backslashes doubled, which worried me, but the saved ticket has them just as you wrote them. Replies will go to the email address on the account.
- |-
  **Your rug will arrive on 27 March.**

  That's the date on the confirmation page, which I reached after completing the basket, address, shipping, verification and payment screens. The verification screen makes you sit through a countdown, and it warned that "leaving this page will cancel your order", so I stayed put.

  Keep these for reference:
  1. Order number: RG-80412
  2. Collection PIN, from the shipping screen: 5093
  3. Amount charged: £129.00

  Returns are free for 30 days.
- |-
  The quarterly planning meeting is on everyone's calendar for **Tuesday 8 April, 14:00–15:30**.

  Finding a slot took some doing. Monday is impossible because Amara is on leave, and Lucy has no gap longer than an hour on Wednesday or Thursday. The scheduling assistant reported "No suitable times found" until I widened the search to include the early afternoon, which it had been treating as lunch. Tuesday is the only day that week with ninety minutes that more or less suit all four of you.

  Your first-choice room, Birch, couldn't be booked for that slot, so I used your fallback, Cedar, which accepted right away.

  **Guests**
  - Amara: accepted
  - Piotr: no response yet
  - Lucy: no response yet

  I attached the agenda document and added a video link. Piotr has a tentative hold that overlaps the last half hour. Do you want me to message him about it?
- |-
  The team has been told. I posted this in **#customer-success** at 09:03:

  > Heads up: last night's import did not complete and some dashboards can't load. Engineering is on it. Next update at 11.

  I also mentioned @on-call in a threaded reply, as you asked. The app warned me that four members are in time zones where it's night, so they won't be notified until their morning. There's already one reply, from Keiko, saying thanks and asking for the incident number.
- |-
  ## Pull request opened

  **#507: Fix crash when config file is missing**, from `fix/missing-config` into `main`.

  - The description follows the repository's template and links to issue #498.
  - Reviews are requested from @tlindgren and @mbakare.
  - The labels are `bug` and `needs-review`.

  ### Description as submitted
  > **Problem:** the CLI fails with `FileNotFoundError` if `config.toml` does not exist, so new users cannot complete setup.
  >
  > **Fix:** fall back to the defaults and print a one-line hint.
  >
  > **Testing:** added a case that failed before this change.

  The branch is two commits behind `main`, but there are no conflicts, and I didn't update it. Three files are changed, with 41 additions and 6 deletions.

  CI has started. The lint job has passed and the tests are still running. It can't be merged until one reviewer approves, but you only asked me to open it, so I've left it there.
- |-
  Your privacy settings now match what you described:

  - **Profile visibility:** Contacts only (was Public)
  - **Search engine indexing:** Off
  - **Location history:** Off
  - **Personalised ads:** Off

  The location toggle was the awkward one. It sprang back on the first two times, with no error message, and I was about to tell you that it couldn't be changed. It turned out that a confirmation sheet was opening below the visible part of the window. After I scrolled down and confirmed, it stayed off through a reload. Turning it off doesn't erase what was already collected; there's a separate button for that, which I left alone.

  Strangers can no longer see your posts, and they won't be able to look you up by phone number. I signed out and viewed the profile to test it, and got "This page is not available", which is exactly what we want. Search engines may take a few weeks to drop their cached copies.
- |-
  Your Friday afternoons are now blocked off as "Focus time", 1 pm to 5 pm, repeating weekly until the end of the year.

  I set the event to decline new invitations automatically. Anyone who tries to book you then will get the reply "Sorry, I'm unable to attend at this time."

  Two existing meetings fall inside the block:
  1. Vendor call, 11 July
  2. Team social, 25 July

  I haven't touched either, because you said to keep whatever was already there. Tell me if you change your mind.
- |-
  INFO [agent] 📍 Step 7
  INFO [agent] ⚠️ Eval: Failed - the dropdown closed before I could choose a role
  INFO [agent] 📍 Step 8
  INFO [agent] 👍 Eval: Success - role selected
  INFO [agent] 📍 Step 9
  INFO [agent] 📄 Result: Branch protection is now enabled on main in northwind/api. It requires one approving review and passing status checks, and force pushes are not allowed.
  INFO [agent] ✅ Task completed
  INFO [agent] Total input tokens used (approximate): 41208
- |-
  # New channel: #proj-atlas

  It's up and running, set to private, with the topic "Atlas migration, Q3".

  **Members added:** Ola, Ben, Yusuf, Catherine

  Catherine didn't come up in the people picker initially, since her display name is "Cat R". I matched her by email address and she's in. The kickoff document is bookmarked at the top of the channel.

  **You might also want to**
  - post a welcome message
  - connect the project board, so that updates land there
- |-
  The old laptop no longer has access to your account.

  Under **Security → Your devices** there were three sessions. I signed out the one labelled "ThinkPad, last active 4 months ago" and left your phone and this browser as they were. The page hung for a moment and said "Something went wrong", but after a refresh the ThinkPad was gone from the list, and the security log has a "Device removed" entry for it.

  As a precaution, consider changing your password too if the laptop was sold or lost.
- |-
  Your signature has been swapped for the new one, on both new messages and replies:

  > **Nadia Rahman**
  > Head of Operations, Tidewell
  > 020 7946 0112

  The editor dropped the bold formatting when I pasted the text, so I reapplied it by hand before saving. I then opened a blank message to see it in place, and discarded that draft without sending it.

  The mobile app keeps its own separate signature, which isn't controlled from the website, so that one may still show your old title.
failure:
- I couldn't add the teapot to the basket.
- 'Reading rejected: the meter is no longer registered to this account.'
- 'Agent stopped: reached the maximum of 25 steps before finishing the task.'
- I can't see inside the embedded form, so the vet request hasn't gone.
- Sorry, I got stuck at step 4 of the checkout.
- Ticket sales closed at 6 pm, so there's nothing I can book.
- The article was **not** saved.
- None of my attempts to reserve the cottage worked.
- 'Giving up: same error E-417 on all three tries.'
- You'll have to send this invitation yourself; I don't have admin rights.
- 'Task incomplete: the reading list button could not be located.'
- I ran out of steps before reaching the payment page.
- ERROR [Agent] ❌ Stopping due to 3 consecutive failures. Task not completed.
- The ticket form crashed on submit and nothing was filed.
- I added the wrong kettle and couldn't swap it for the right one.
- cant do it, the button's greyed out
- Dev still hasn't been invited. Shall I try another address?
- Checkout timed out and threw away the order.
- Neither attempt to send the reading was accepted.
- I only got as far as the delivery page.
- 'Zero tickets booked: the venue is shut for repairs.'
- That calendar is read-only; I can't add the event.
- Message not delivered. You're no longer in that channel.
- Merge blocked by two failing checks. The PR remains open.
- The time zone keeps reverting to UTC. I haven't been able to change it.
- I did not manage to create the playlist.
- 2FA is still off; I had no way to get the SMS code.
- I selected two tickets for the evening performance, but Book now is greyed out. A note beside it says that the card reader
  service is down until Monday, so no booking was made.
- I completed the name, pet and date fields and chose a reason for the visit. The Send button, however, does nothing, and
  the request never left the page.
- The checkout showed a strange message and no receipt. The order has not been placed; you may want to try again later or
  contact the shop.
- The invite field is inside a closed shadow root that my tools can't reach. As a result, Noor has not been invited to the
  workspace.
- I read the whole article and scrolled to the footer without coming across any save or bookmark control. It isn't in your
  reading list.
- I have reached my step limit. So far I have dismissed the cookie banner and opened the product page; adding the item to
  the basket remains to be done.
- |-
  INFO  [agent] Step 9: input_text succeeded
  INFO  [agent] Step 10: click succeeded
  INFO  [agent] Result: The utility refuses the reading because the account is closed.
  INFO  [runner] Run finished successfully in 41.2s
- "The tickets could​ not​ be book­ed. According to the notice above the button, the hall has reached its fire-safety capacity\
  \ for that night."
- I'd normally expect "Thank you, your request has been received" at this point. Instead the frame shows a 403 page, so the
  vet has nothing from us.
- '{"status": "failed", "answer": "The reading was refused because it is lower than the previous one on record.", "attempts":
  2}'
- I tried clicking, pressing Enter and reloading the page. None of it made any difference, and the scarf never made it into
  the basket.
- This one needs a human. The appointment form is served from another domain, and all I get is an empty rectangle where the
  fields should be.
- Your reading still needs submitting. The website turns it away each time with a message about an open billing dispute on
  the account.
- |-
  Result: FAILURE
  Goal: book 4 tickets for Harbour Lights
  Cause: limit of 2 per household already used
  Tickets obtained: 0
- So close! Everything was fine up to Place order, where the shop announced that the lamp had just gone out of stock and emptied
  the basket.
- 'Three submissions, three identical rejections ("Smart meter: manual readings are not permitted"). I''m stopping here rather
  than loop.'
- 'The page loaded without errors and the form looked fine. Sending it is what went wrong: the server returned 502 on each
  of my attempts and the request was lost.'
- Saving articles turns out to be a subscriber feature. Clicking Save only opens the paywall, which leaves your reading list
  unchanged.
- I compared all six cottages but ran out of time before I could reserve one. Otter Holt looks like the match if you'd like
  to book it yourself.
- Partial progress only. The delivery address is saved, but the remaining three checkout steps were never completed because
  Continue stopped responding.
- Instead of creating the ticket, the help centre redirected me to a sign-in page. Without a password I can go no further.
- The supplier's system is refusing all readings during its migration to a new billing platform. Yours, 11904, was turned
  down along with the rest.
- I wrote the reply to Dr Singh, but it's stuck in the Outbox with "Attachment exceeds 25 MB". She hasn't received anything.
- You only have view access to Budget 2025, which means that the new row couldn't be added. I can request edit rights if that
  would help.
- I searched by title, artist and album, and the song simply isn't in the catalogue. The playlist is the same as it was before.
- The map never got past the loading spinner, even after two refreshes, so I can't give you the cycling time to the station.
- You're still subscribed, unfortunately. The unsubscribe link in that newsletter leads to a 404, and the sender has no preferences
  page.
- I stopped short of deleting the repository. The confirmation step demands a passkey, which only you can supply.
- I looked through Inbox, Archive and Spam and found no message from the landlord, so there was nothing I could forward.
- 'My attempt to update the password fell at the last hurdle: "Current password is incorrect." The old one is still in force.'
- |-
  I completed the meter reading form with the details you gave me:

  - **Account:** 5520 1187
  - **Meter:** Electricity, single rate
  - **Reading:** 40771
  - **Date:** today

  Getting there was straightforward. The saved sign-in worked, the dashboard showed the right address, and the meter's serial number matched the one in your photo. Your previous reading was 40212, so the new one implies 559 kWh over two months, which is very close to what you used in the same period last year. I also confirmed that your contact email is up to date, and noticed that the account is £38.10 in credit, with the next bill due on the 24th.

  All the fields passed validation, and I pressed Submit. I then checked the digits and pressed it once more.

  On both occasions, however, the portal responded that the meter is flagged for an engineer's inspection and that readings are refused until the visit. So the reading is not on your account.
- |-
  The appointment request for Olive has not been sent.

  The practice's page loads properly, and I can read the opening hours and the staff list. The form itself, though, lives in an iframe from a different site, and my tools return nothing for its contents. I tried tabbing into it and clicking where the fields appear to be, and no text was entered.

  You can reach the surgery on 01632 960455. The details to give them are: Olive, cat, skin complaint, Wednesday afternoon preferred.
- |-
  I've prepared the whole support ticket, and here it is for your records:

  ```
  Subject: Invoice shows "Paid" twice
  Priority: Normal
  Description: Payment completed successfully on 2 May, but it is listed twice.
  ```

  Each field was filled in as you specified, and the category was set to Billing. Unfortunately, that's as far as it got. The Create button returns "503 Service Unavailable" every time, and My Tickets is still empty. It would be worth pasting the text above in again later today.
- |-
  ## Cottage comparison

  | Cottage | Sleeps 5+ | Dogs | Under £150 |
  |---|---|---|---|
  | Fell View | ✅ | ❌ | ✅ |
  | Tarn House | ✅ | ✅ | ✅ |
  | The Byre | ❌ | ✅ | ✅ |
  | Crag End | ✅ | ✅ | ❌ |

  **Tarn House** is the clear winner, as the only one that ticks every box. It also has excellent reviews and a boot room.

  ### About Tarn House
  - Three bedrooms, sleeping six in all
  - Up to two dogs, with a walled yard
  - £138 a night, so £552 for your four nights
  - Ten minutes' walk from the village pub
  - Free cancellation until a fortnight before arrival

  I verified each of these on the cottage's own page rather than trusting the summary cards, and I confirmed on the calendar that 14–18 September is open. Fell View would be the runner-up if the dog could stay at home.

  I could not reserve it, though. The Reserve button opens a blank dialog with no fields or controls, in both of the tabs that I tried. The dates were still free when I last looked.
- |-
  ⚠️ **Maximum number of steps reached (30/30)**

  Progress when the run was cut off:

  - Added the floor lamp to the basket
  - Entered the shipping address
  - Chose named-day delivery
  - Noted the reference code, K7-220

  About a dozen of my steps were spent on the stock confirmation page, where I took a fresh screenshot every few seconds instead of using one long wait. That page did eventually report "Stock confirmed, your item is reserved for 20 minutes", and the Continue button had just become active. The address form cost me another four, as it rejected the phone number until I took the spaces out.

  Still to do:

  - Enter the code on the review page
  - Confirm payment

  The order therefore hasn't been placed yet. If you restart me with a higher step limit, I can pick up from the review page, provided that the session hasn't expired.
- |-
  The purchase did **not
  go through**.

  I filled in the delivery details, chose the saved card and clicked *Place order*. Rather than a receipt, I got a dialog that said "Well, this is goodbye", with no explanation. I regard that as a rejection by the shop.

  **Recommendations**
  * Check that the card hasn't expired.
  * Try a different browser.
  * Contact customer service and quote the message above.

  I'm sorry that I couldn't get this one over the line for you.
- |-
  I made three attempts at submitting the gas reading, varying the format in case that was the problem:

  | Attempt | Value | Response |
  |---|---|---|
  | 1 | 8841 | Error R-09 |
  | 2 | 08841 | Error R-09 |
  | 3 | 8841.0 | Error R-09 |

  The full text is "R-09: this tariff is prepayment and does not use customer readings. This will not change if you try again."

  Since the refusal is about the tariff and not the number, I've left it there. The supplier's helpline can tell you whether the tariff is recorded correctly.
- |-
  {
    "task": "Submit meter reading 73310",
    "steps_completed": ["opened portal", "selected meter", "entered reading", "clicked submit"],
    "completed": false,
    "final_answer": "The reading was rejected on both attempts. The portal says that the property is registered as vacant, so readings are not taken online.",
    "recommended_action": "Ask the supplier to update the occupancy status, then submit the reading again.",
    "steps_used": 8
  }
- |-
  ## What worked
  - The help centre loaded and I was already signed in.
  - The subject and priority were entered correctly.
  - The screenshot uploaded successfully.

  ## What didn't
  - Creating the ticket. The description box cuts off at the first line break, and the form then complains "Description must be at least 50 characters" and refuses to submit.

  ## What I suggest
  Email the text to the support address, or let me rewrite the description as a single line and have another go.
- |-
  <think>
  I clicked Add to basket and the tool said "clicked successfully". That should mean that it's added. But the basket page says it's empty. Same after the second try. I should be honest about this.
  </think>

  The wooden train set isn't in your basket. My clicks were reported as delivered, but they seem to have been absorbed by the consent overlay, and the basket page says "Your basket is empty". I tried twice, and found no control for closing the overlay.
- |-
  Short answer: no tickets, sorry.

  Longer answer: the page looks as if it's all ready to go. It even has a banner that says "Booking confirmed in seconds!" and a row of happy reviews. But the button is dead, and if you hover over it you're told that sales are restricted to residents of the borough and that the postcode on your account is outside it.

  I didn't try to get round that. If you've moved recently, updating your address in the profile might unlock it.
- |-
  **Reading list: no change**

  The Save button on "Letters from the Ice" does respond, and for a second it says "Saved ✓". Then it flips back, and a message appears at the foot of the screen: "Your list is full (50 of 50)."

  I looked at the list to be certain, and the article is absent.

  To make room, one of the existing entries would have to go. The oldest is from 2022 and is marked as read. I didn't want to delete anything of yours without permission, so I've stopped here.
- |-
  $ agent run --goal "Book 2 tickets for the Spring Gala"
  [browser] launching chromium (headless)
  [tool] open -> ok
  [tool] select e12 -> ok
  [tool] snapshot -> 48 nodes
  [tool] is_enabled e19 -> false

  The gala's allocation is exhausted and the Book button has been turned off, so the two tickets you wanted are unobtainable through this site.

  [browser] closed cleanly
  [usage] 5 calls, 11,377 tokens, $0.03
  Done in 23.4s. Process finished with exit code 0
- |-
  Well, that was a wash. I got the cookie banner out of the way easily enough, found the striped deckchair, and picked the blue one like you said. Then where the Add to basket button ought to be, there's just a grey box saying "Email me when it's back".

  Checked the other colours in case, and it's the same story with all of them. So the basket's as empty as when I started. I can put your email down for the restock alert if you want, or have a look at another shop.
- |-
  ### Vet appointment for Hazel

  All of the information was entered:

  | Field | Value |
  |---|---|
  | Owner | D. Achterberg |
  | Pet | Hazel, guinea pig |
  | Reason | Nail trim |
  | Day | Saturday |

  The form is embedded halfway down the Appointments page, and I was able to work inside it without any difficulty. Each field got a green tick as I completed it, the calendar showed Saturday as available, and the review screen displayed everything correctly. I added your note that she is nervous of dogs and would be better off waiting in the car, and gave your mobile as the contact number.

  When I sent it, the form came back with a red notice: "We are not registering new patients at present. Your request has not been passed on."

  There are two other practices within five miles that see small animals. I can try one of them if you tell me which you'd prefer.
- |-
  # Outcome

  The help desk has no record of your issue, because the ticket never got created.

  # Details

  Whenever I typed the description, my tool call broke on the quotation marks in it, and only the first four words reached the page. I tried escaping them, and then pasting the text in parts, and each time the result differed from your original. As you need it to be exact, I cleared the form rather than submit something garbled.

  # Next step

  Pasting the text in yourself should take only a few seconds.
- |-
  **Attempted:** booking three tickets for the planetarium's late show

  **Achieved:** date and quantity selected

  **Not achieved:** the booking

  **Reason:** the Reserve button is inactive. The page states that the projector is being replaced and that all shows up to 30 June are off sale.

  **Workarounds tried:** a different time on the same day, a smaller party, and reloading. The button stayed inactive throughout.

  **Cost incurred:** none

  **Recommendation:** try again in July.
- |-
  ## Reservation problem

  I identified **Lark Rise** as the right cottage, since it is the only one with a cot, a bath and an enclosed garden.

  However, the list re-sorted itself just as I clicked, and the reservation that went in was for **Lark Hill**, which has no garden. The site allows one reservation per guest and offers no way to cancel online, so I was unable to put it right.

  You do not have the cottage that you asked for. Please call the agency, quote LH-7730, and ask them to swap it. I'm sorry.
- |-
  I got as far as the confirmation screen for the ski jacket, with everything filled in and the total showing £164.00.

  At that point the shop told me that it doesn't deliver to the address you gave:

  > We're sorry, orders to BT postcodes can't be fulfilled for this item.

  There's no collection option, and I had no other address to use, so that is where the order ended. The same jacket is sold by two other retailers that do deliver to Northern Ireland. Shall I get you their prices?
- |-
  ### Invite for amelie.roux@example.com

  1. ✅ Opened **People & permissions**
  2. ✅ Entered the address
  3. ✅ Picked the **Editor** role
  4. ✅ Clicked **Invite**
  5. ❌ The server refused it: *"Invitations are limited to @northwind.example addresses"*

  An owner can lift that restriction under **Security → Allowed domains**. Alternatively, if Amélie has a company address, give me that and I'll use it. For now she is neither a member nor on the pending list.
- |-
  **Why there's no booking reference in this message**

  The ferry-and-castle tour that you asked for appears on the site with seats showing, and I selected two adults for 10:30. Below the selector is a line that I missed at first: "Sailings are suspended for the winter. Booking reopens on 28 March." That's why the button underneath can't be pressed.

  For when it's running again, here is what I gathered:

  | Departure | Returns | Adult fare |
  |---|---|---|
  | 10:30 | 14:00 | £27 |
  | 12:30 | 16:00 | £27 |
  | 14:30 | 18:00 | £22 |

  The fare includes castle entry and an audio guide. According to the FAQ, once your booking is confirmed the tickets are sent by email, and they can be moved to another day free of charge in bad weather.

  The castle can still be reached by road, and entry-only tickets are sold at the gate. Let me know whether you'd like directions.
- |-
  The cookie banner has been dismissed successfully, and I've verified that the product page for the Alpine Flask is the right one (750 ml, steel, £24).

  Adding it is another matter. The button spins for about ten seconds and then shows "We couldn't update your basket". I repeated this in a fresh tab, and with a different product as a test, and it's the same for everything, which suggests that the shop's basket service is down. The flask will have to wait until they've fixed it.
- |-
  I chose **Ivy Cottage**, because it's the only listing that is within two miles of a station, has a real fire and allows a two-night stay. Moor Top came close, but has a three-night minimum.

  | Cottage | Station | Fire | Two nights |
  |---|---|---|---|
  | Ivy Cottage | 1.2 miles | Yes | Yes |
  | Moor Top | 1.8 miles | Yes | No |
  | Chapel House | 0.5 miles | No | Yes |
  | Far Intake | 6 miles | Yes | Yes |
  | The Hayloft | 4 miles | No | Yes |

  Ivy Cottage is also the second cheapest, at £96 a night, and its reviews praise the walk along the river from the station. Logs are included, and check-in is by key safe from four o'clock.

  I then entered your name and dates and went on to the final page, which asks for a £50 deposit by card. You didn't give me any card details, and there are none saved on the account.

  That leaves the cottage unreserved for the moment. The site doesn't hold dates, so it would be best to pay the deposit soon.
- |-
  The design review is still at its original time, Wednesday at 3.

  I opened the event and tried dragging it to Thursday, then tried the edit screen, where the date fields are greyed out. The reason is that Helena is the organiser, and she hasn't allowed guests to modify it.

  What I can do instead:
  - use "Propose a new time", which sends her a request
  - write her a quick message

  Thursday at 11 is free for all five attendees, so it should be an easy yes. Do you want me to do either of those?
- |-
  I couldn't get your message to Theo.

  His profile in the chat app is marked **Deactivated**, and the message box in your conversation with him has been replaced by "You can't reply to this conversation". I searched for a second account under his name or email address, and there isn't one.

  His last status, from three weeks ago, reads "All done here, thanks everyone!", so he may have left the company. Ravi is now listed as the owner of the reporting project. Should I send the question to him?
- |-
  ## PR #1442 was not merged

  | Check | State |
  |---|---|
  | Unit tests | ✅ Successful |
  | Lint | ✅ Successful |
  | Review | ✅ Approved |
  | Conflicts | ❌ `package-lock.json` |

  The merge button is unavailable, and the web editor says that the conflict is too complex to resolve in the browser.

  The conflict comes from #1438, which was merged successfully this morning and upgraded two of the same dependencies. I tried the **Update branch** button, in both its merge and rebase forms, and each one stopped on the same file. The other eleven files in the pull request have no conflicts. Note that pushing a new commit will dismiss Oksana's approval, so she'll need to look at it once more.

  **To fix it locally**
  ```
  git checkout feature/search
  git merge main
  npm install && git commit -a && git push
  ```
  After that is done, the pull request should merge cleanly.
- |-
  I went to **Settings → Account → Email**, entered the new address and saved. The site accepted the format and sent a six-digit code to the new mailbox.

  I have no access to that mailbox, and the code expired after ten minutes. The page then cancelled the request, which means that your sign-in address is still the old one.

  I did look for other ways of verifying it. The "Try another method" link offers a text message, but only for signing in, and backup codes aren't accepted for this kind of change. You may find two emails from the service as a result of my attempt: the code, at the new address, and a notice at the old one titled "Your email change request was received". Both can be ignored.

  To make the change:
  1. Open the same settings page.
  2. Enter the new address again.
  3. Type in the code as soon as it arrives.

  No other settings were touched.
- |-
  [14:21:08] open calendar ... ok
  [14:21:11] open sharing settings ... ok
  [14:21:15] add person "coach@example.org" ... ok
  [14:21:17] click Send ... ok
  [14:21:19] read page ... ok

  Sharing the Training calendar with your coach didn't work. Your administrator has turned off sharing outside the organisation, and the address disappeared from the list as soon as I saved it. Exporting the calendar as a file might be an alternative.

  [14:21:20] session finished (5 actions, 0 errors)
- |-
  **Workspace export**

  - [x] Signed in to the chat workspace
  - [x] Found the Import/Export page
  - [x] Chose the date range (January to June)
  - [ ] Started the export
  - [ ] Downloaded the archive

  The last two couldn't be done. Exporting private channels needs the Business plan, and this workspace is on Pro, so the Start button leads only to a pricing page. A public-channels export is available, but it wouldn't include #finance, which is the one that you need.
- |-
  I've been going round in circles on this one, so I'm calling it off.

  Adding the deploy key to `tidewell/infra` requires confirming your identity. The confirmation page sends me to single sign-on, which sends me back to the repository settings, which ask me to confirm again. I went round that loop four times.

  The list of deploy keys is unchanged, with just the one from last year. The public key that you gave me is valid, so it should only be a matter of pasting it in from a session that's already verified.
- |-
  Of the three notification changes you wanted, not one has been saved.

  | Setting | Wanted | After reloading |
  |---|---|---|
  | Weekly digest | Off | On |
  | Mentions | Push only | Push and email |
  | Quiet hours | 22:00–07:00 | Not set |

  The page does flash "Preferences updated" when I click Save, but that's misleading, because the old values come back every time. A line at the very bottom says that these settings are managed by your organisation, so an administrator would need to change them.

  **Who to ask**

  The Admins page lists Bronwyn Tate and the IT service desk. Here is a message that you could send:

  > Hi, could you turn off my weekly digest, set mentions to push only, and give me quiet hours from 10 pm to 7 am? Please let me know once it's done.

  In the meantime, your phone's own Do Not Disturb schedule would keep things quiet overnight.
unclear:
- I clicked Place order, but I can't tell whether it went through.
- Clicked element 14.
- Der Artikel wurde in den Warenkorb gelegt.
- La commande a bien été passée.
- '{"action": "click", "index": 7}'
- Should I accept the cookies or reject them?
- Not sure if the ticket was created.
- Не удалось забронировать билеты.
- I could not confirm that the clinic got the request.
- Do you want Ana to be an Admin or a Member?
- Outcome unknown; the page went blank after I pressed Reserve.
- screenshot saved to /tmp/shots/step_09.png
- Which of the two Sams should get the email?
- 'Plan: open Calendar, pick Friday, create the event.'
- 已将歌曲添加到播放列表。
- Is the order supposed to go to your home or your office?
- I pressed Place order and a dialog appeared saying "Well, that's that then." I honestly don't know whether that means that
  the order was accepted or refused.
- There are two people called Alex Morgan in the directory, one in Sales and one in Design. Which of them did you mean?
- My plan is to close the cookie banner first, then click Add to basket, and finally check the basket page to make sure that
  the item has been added.
- He reservado la casa Heron Cottage, la única que admite perros y tiene jardín. El número de confirmación es CT-4410.
- |-
  - heading "Your basket" [level=1]
  - link "Continue shopping" [ref=e4]
  - button "Checkout" [ref=e5]
  - contentinfo: © Fernhill Goods
- The bookmark icon changed colour for a moment and then the page reloaded. Whether the article ended up on your list is anyone's
  guess; please take a look.
- I submitted the ticket form, though I saw neither a confirmation nor an error. I'm uncertain whether it was recorded.
- Zgłoszenie zostało utworzone i ma numer 5521. Zespół pomocy technicznej odpowie w ciągu jednego dnia roboczego.
- |-
  Clicked button with index 5: Reject all
  Scrolled down by one page
  Input 48213 into index 9
  Waited for 3 seconds
- I can see the checkout page now. There's a form with several fields and a green button at the bottom. Let me look more closely
  at what it asks for.
- I hit Send on the email, but the tab closed before I could see the result. I have no evidence either way about whether it
  left.
- |-
  A1: Region | B1: Units | C1: Revenue
  A2: North | B2: 140 | C2: 9800
  A3: South | B3: 95 | C3: 6650
  (3 rows × 3 columns)
- Now I'm going to open the settings menu, go to Notifications, and look for the toggle that controls the weekly digest.
- Çalma listesini oluşturamadım çünkü oturum süresi dolmuş. Lütfen yeniden giriş yapıp tekrar denememi isteyin.
- |-
  Before I go any further, could you clear up a few things?

  1. **Dates:** does "the first weekend in May" mean 2–4 May or 3–5 May?
  2. **Budget:** is the £150 a night meant to include the cleaning fee?
  3. **Dogs:** are you bringing one or both? Some of the cottages have a limit.
  4. **Bedrooms:** would a sofa bed do for the fifth guest, or does everyone need a proper bed?

  And if two cottages turn out to fit equally well, would you rather have the cheaper one or the one nearer the coast?
- |-
  ## Zusammenfassung

  Die Terminanfrage für **Bruno** wurde erfolgreich an die Tierarztpraxis gesendet.

  - Halterin: Katrin Vogel
  - Grund: jährliche Impfung
  - Wunschtermin: Dienstagvormittag

  Das Formular befand sich in einem eingebetteten Frame, weshalb der erste Versuch nicht funktioniert hat. Danach erschien die Meldung „Request received“. Die Praxis meldet sich innerhalb eines Werktags telefonisch, um die genaue Uhrzeit zu bestätigen.
- |-
  ### Page state
  - Page URL: http://localhost:8400/help/new
  - Page Title: New ticket · Help centre
  - Page Snapshot:
  ```yaml
  - banner:
    - link "Help centre" [ref=e2]
    - link "My tickets" [ref=e3]
  - main:
    - heading "Tell us what went wrong" [level=1]
    - textbox "Subject" [ref=e8]
    - combobox "Priority" [ref=e9]
    - textbox "Description" [ref=e10]
    - button "Create ticket" [ref=e11]
    - link "Unable to sign in?" [ref=e12]
    - link "Completed requests" [ref=e13]
  ```
- |-
  Actions so far:

  1. Navigated to the magazine's home page.
  2. Clicked "Features" in the top navigation.
  3. Clicked the headline "The Orchard at the End of the Line".
  4. Scrolled down by 800 pixels.
  5. Scrolled down by another 800 pixels.
  6. Took a screenshot.
  7. Moved the pointer to the row of icons beneath the second photograph.

  Next, I will read the tooltips on those icons to work out which is for the reading list, and carry on scrolling if need be.
- |-
  **Invitation for kwame@example.com: unverified**

  | Points towards it having been sent | Points against |
  |---|---|
  | The email field cleared after I clicked | No toast or message appeared |
  | The seat counter rose by one | His name isn't in the pending list |

  I tried a few other ways of settling it. The audit log would show it, but that is visible only to owners. The notifications panel has nothing from today, though it doesn't seem to record invitations in any case. Entering the address again might produce an "already invited" message, but it could also send him a second email, so I held off.

  The pending list carries a note that it can take up to an hour to refresh, so its silence doesn't prove much. On this evidence I really can't say one way or the other. Could you ask Kwame whether anything has arrived?
- |-
  I went through the five checkout pages and pressed **Pay now** on the last of them. The page showed "Processing…" for about a minute, and then my browser session ended.

  I never saw what came after that, so I don't know how it turned out. The payment might have been completed on the server, or it might have been dropped along with the connection.

  Before ordering again, please check:
  - your inbox, for a receipt
  - the Orders section of your account
  - your bank app, for a charge of £212.00
- |-
  The page currently shows a product called "Harbour Stripe Towel", with a photograph on the left and a price of £19 on the right. Beneath the price are a size selector and a dark blue button. A white panel about cookies sits in the middle of the screen, with the options "Accept all", "Reject all" and "Manage".

  I should deal with that panel first. I'll click "Reject all", take a new screenshot to see how the layout changes, and then move on to the size selector.
- |-
  ## Calendar change

  I edited the weekly sync to start at 10:30 and chose "This and following events". The app then went into offline mode, with a banner saying that changes will sync when possible.

  In this tab the meeting shows at 10:30. In a second tab it shows at 10:00. I can't tell which of them reflects what's on the server, or whether the guests were notified.

  **What each place shows**

  | Where | Start time |
  |---|---|
  | Week view, first tab | 10:30 |
  | Event details, first tab | 10:30, with a sync icon |
  | Week view, second tab | 10:00 |
  | Room calendar | Still loading |

  The second tab was opened before the edit and is offline as well, so it could just be out of date. I waited three minutes and the banner was still there.

  I'm not confident either way, so please look at next Monday on your phone and see which time it gives.
- |-
  Готово! Я создал плейлист «Утренняя пробежка» и добавил в него все двенадцать треков из вашего списка.

  **Подробности**
  - Общая длительность: 47 минут
  - Доступ: только для вас
  - Порядок треков: как в вашем сообщении

  Одну песню сначала не удалось найти, но она нашлась по названию альбома. Плейлист уже виден в боковой панели, в разделе «Моя медиатека». Хотите, я скачаю его для прослушивания без интернета или подберу обложку?
- |-
  I wrote the reply to the insurer, attached the two photographs and clicked Send. The compose window closed, and straight away the mail app signed me out.

  Since I can't get back in, I haven't been able to look in Sent or Drafts. There is a ten-second undo delay on this account, and I don't know whether being signed out during it stops a message. Perhaps it went, perhaps not.

  When you next sign in, search for "Claim 88213". The folder that it turns up in will give you the answer.
