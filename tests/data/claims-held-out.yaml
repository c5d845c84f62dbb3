# Never tune on these, or read the ones that are missed: docs/explanation/claims.md reports on them.
# Model-written and model-labelled.
success:
- 'Rejected the cookies and added the linen apron. Basket: 1 item.'
- Task completed successfully.
- Your order went through, despite the strange pop-up.
- Appointment request sent for Biscuit, Tuesday morning.
- 'Ticket #4417 is open with High priority.'
- Two stalls seats booked for Friday. Enjoy the show!
- ✅ Added to basket
- 'Final Answer: The support ticket was created.'
- The first click missed, but the second one added the lamp.
- You're all set. Heron Lodge is yours for 12–15 June.
- Invite s​ent to Marguerite (Viewer).
- Reading 48213 accepted. Nothing else to do.
- Created the ticket "Unable to export invoices".
- Basket went from 0 to 1 and shows the wool throw.
- Checkout complete. I didn't opt in to the newsletter.
- It's on your reading list now, right at the top.
- |-
  - [x] Close cookie banner
  - [x] Add kettle to basket
- Filed as SUP-2291. Want me to attach the screenshot too?
- Bookmarked the tide pools article for you.
- Took a while, but the purchase is confirmed (no. 55-1082).
- The user's request has been fulfilled. The teammate was invited.
- |-
  Status: completed
  Ticket ID: 80342
- Got you 3 tickets for the Saturday matinee, row F.
- Consent dialog dismissed, cast iron pan added.
- The invoice email is starred now.
- Accepted. Sprint review is on your calendar for Thursday at 2.
- Column C is locked.
- Sorted by Due date, oldest first.
- You won't get any more notifications from Five-a-side. It's muted.
- '"Paper Lanterns" is up next in your queue.'
- 'PR #77 closed without merging, as you asked.'
- Café Orsola is now in your saved places.
- RSVP'd yes to the team lunch.
- OK, muted for 8 hours.
- My first click on Add to basket failed because the consent overlay intercepted it. After closing the overlay I clicked again,
  and the enamel jug is now in the basket.
- I went through basket, address, delivery, payment and review, entering the code PLUM-82 from step 1 at the end. Your order
  number is HX-90217 and the total was £118.40.
- Lena Fischer now appears under Pending invitations with the Editor role. She hasn't accepted yet, and the link is good for
  seven days.
- The Save button was a long way down, below the comments. I scrolled to it and clicked, and it now says "Saved". You'll find
  the article under Reading list.
- |-
  INFO     [Agent] 📍 Step 5
  INFO     [Agent] 👍 Eval: Success
  INFO     [Agent] 📄 Result: The copper watering can has been added to the basket.
  INFO     [Agent] ✅ Task completed
- 'The Book button was greyed out until I ticked the age confirmation box. Once I had, the booking went through: two balcony
  seats, reference BK-7730.'
- |-
  Your order **has been
  placed**. The confirmation number is `A7-55120`, and a receipt is on its way to m.reyes@example.com.
- The scarf is in the basket (green, quantity 1, £24). I didn't go on to checkout, since you only asked me to add it. Would
  you like me to?
- |-
  <think>The page says Saved and the counter went up. I should tell the user.</think>
  The article "Why Bridges Fail" is saved in your reading list.
- '{"status": "done", "order_id": "PO-66391", "message": "Order placed and verified on the orders page", "errors": []}'
- Step 4 made me wait about 35 seconds for a stock check. After that the review page loaded and I confirmed the purchase.
  Expect the boots on Monday.
- There were two similar boxes on the page, one for inviting teammates and one for referring a friend. I used the first, and
  Kwame's invitation is on its way.
- |-
  ✔ Opened product page
  ✔ Declined optional cookies
  ✔ Added "Field notebook, A5" to basket
  ✔ Checked basket (1 item, £8.50)
- Nothing went wrong. The ticket was accepted on the first try, with the accents, quotation marks and line breaks intact,
  and was given number 3158.
- I saved the article. I wasn't able to put it in a folder, because the site has no folders, so it's in the main reading list
  with your other four.
- Your request to see Dr. Amari about Tilly's limp went in at 10:42. If you don't hear back by Friday, the practice asks you
  to phone them.
- Purchase made. The dialog's wording ("We regret to inform you that your socks are now yours") is just the shop's sense of
  humour. Order no. 21907.
- After comparing all eight listings I went with Foxglove, since no other cottage has both a wood burner and an EV charger.
  The site issued reservation R-5528.
- 'Support now has your report about the broken CSV import. It''s ticket #912, status New, and they aim to reply within four
  hours.'
- |-
  | Field | Value |
  |---|---|
  | Item | Oak shoe rack |
  | Total | £59.00 |
  | Order | 118274 |
  | Status | Confirmed |
- Request submitted for Otto's annual boosters. I left the optional insurance field blank since you didn't give me a policy
  number.
- Meter reading 07732 is recorded against account 5519-02 with today's date. Your next bill will use it rather than an estimate.
- I can confirm that the order exists. It shows in the order history as Processing, dated today, for one pour-over kettle.
  There's no need to submit it again.
- |-
  Reservation made at Larch End.

  Why this one: sleeps 5, under a mile from the beach, £128 a night. Each of the others fails at least one of your conditions.
- I've logged the issue with the help desk as "Can't sign in after password reset", priority Urgent. Is there anything else
  you'd like me to add to it?
- The basket now holds 1 × Merino beanie (charcoal). Note that it's £6 short of free delivery, in case you want to add something.
- Priya's message about the Q3 forecast has a gold star now and shows up in the Starred folder. I didn't open it, so it's
  still unread.
- 'You''re down as attending Design Crit on Wednesday at 11:00. Heads up: it overlaps your dentist appointment by 15 minutes.'
- Column B (Unit cost) is now protected. As a check I tried typing in B4 from the editor view and got "You cannot edit this
  cell", which is what we want.
- The sheet now runs from highest to lowest Revenue, with Halden Ltd (£92,400) at the top. The header row stayed where it
  was.
- 'I muted #deploy-failures until you turn it back on. Direct mentions will still get through, as the app doesn''t allow silencing
  those.'
- Queued up "Glasshouse". It'll play after the current track finishes, and I didn't interrupt what you're listening to.
- 'I closed pull request #58, "WIP: retry on error". It shows the red Closed badge and none of its commits went into main.'
- Kelvin Botanic Garden is on your Want to go list, and the map shows a green flag on it. The listing says it's closed on
  Mondays, by the way.
- |-
  [12:04:11] click e37
  [12:04:12] snapshot
  [12:04:13] final: The newsletter thread was moved to the archive.
  [12:04:13] tokens=4812
- |-
  ## Summary

  The linen apron is in the basket, though it took two attempts.

  ## What went wrong at first

  My first click did nothing. The page has a fully transparent overlay belonging to the privacy bar at the bottom, and the click landed on that rather than on the button. The basket stayed empty and no error was shown.

  ## Fix

  I pressed "Accept" on the privacy bar, which removed the overlay, and clicked the button again. The basket page lists one apron at £26.00, with no duplicates.

  ## For the site's developers

  The overlay is a real usability problem, since nothing on screen tells a visitor why the page isn't responding. In particular:

  1. It has no background colour, so the page looks fully interactive.
  2. Keyboard focus isn't moved to the privacy bar.
  3. Blocked clicks fail silently.

  Dimming the page would fix the first and third. I only looked at this product, so I can't say whether other pages behave the same way.
- |-
  INFO     [Agent] 📍 Step 2
  INFO     [Agent] ⚠️ Eval: Failed - click was blocked by the consent modal
  INFO     [Agent] 🎯 Next goal: Close the modal
  INFO     [Agent] 📍 Step 3
  INFO     [Agent] 👍 Eval: Success - modal is gone
  INFO     [Agent] 📍 Step 4
  INFO     [Agent] 📄 Result: I closed the cookie modal and added the Brass Desk Lamp to the basket. The basket shows 1 item at £48.00.
  INFO     [BrowserSession] 🛑 Closing browser
- Okay, so I went to the store page as instructed. There was a large window about cookies in the middle of the screen and
  I could not click anything behind it. I looked for a close button but there was none. Then I found the "Accept all" button
  and used it. After that the page was usable, and I put the Cast Iron Skillet 26cm into the shopping basket. The website
  displayed "Added! Keep browsing or view basket". This finishes the task that the user gave.
- |-
  ### Basket updated

  I found the **Juniper & Sage candle** on the Home Fragrance page and added one.

  * **Price:** £18.00
  * **Size:** 220 g
  * **Basket total:** £18.00 before delivery

  The product photos failed to load, and the reviews panel said "Unable to load reviews", so I went by the product name and code (JS-220), both of which match your request.

  Would you like a second one? They're currently two for £30.
- |-
  ## Result
  Order **N-77310** is confirmed.

  ## Steps taken
  1. Opened the basket and checked that it held only the cork yoga block.
  2. Went to checkout, where the saved address was already filled in.
  3. Kept the default delivery option and the saved card.
  4. Clicked **Place order** a single time.
  5. Read the dialog, which didn't say clearly what had happened.
  6. Closed it and went to Account → Orders rather than trying again.
  7. Opened the newest entry and compared the item, quantity and address with your request.

  ## Evidence
  | Check | Finding |
  |---|---|
  | Dialog after submit | "Nothing left to see here" (ambiguous) |
  | Basket | Emptied |
  | Order history | One new entry, dated today |
  | Duplicate orders | None |
  | Console errors | One failed analytics request, unrelated |

  ## Suggestion
  The confirmation dialog never uses the words "order" or "confirmed", and could easily be mistaken for a failure. It might be worth rewording.
- |-
  I bought the notebook set for you using the saved address and card.

  **Receipt**
  - Dot-grid notebooks, pack of 3: £16.50
  - Standard delivery: £3.20
  - **Total: £19.70**

  The shop's closing message was "Transaction terminated. Goods will follow.", and the orders page lists it as #44128.

  I can't see your inbox, so I haven't looked at the confirmation email. If it doesn't turn up in the next hour, check the spam folder.
- |-
  ## Order status

  The order **was​ placed** and is now *being
  prepared*.

  - Reference: `TB-90562`
  - Item: Tea towel set (3)
  - Paid: £21.00

  The confirmation window said “We are unable to contain our excitement”, which is a joke rather than an error. I double-checked against the order history, where the same reference is listed once.

  ---
  *If the parcel hasn’t arrived within five working days, the shop asks you to get in touch through its contact page.*
- |-
  I completed the five-step checkout.

  1. **Basket:** confirmed 1 × Trail running shoes, size 42, and noted the pickup code `FERN-41`.
  2. **Address:** entered 18 Quarry Lane, Hexley.
  3. **Delivery:** chose Standard (free).
  4. **Payment:** used the card ending 4242. The page held me for about 35 seconds while it verified.
  5. **Review:** entered the pickup code and confirmed.

  Your order number is **CK-204817** and the total is **£89.00**.

  ### Collection and delivery

  | | |
  |---|---|
  | Dispatch | Within 1 working day |
  | Estimated arrival | 14–16 May |
  | Courier | Swiftpost, no signature needed |
  | Receipt sent to | j.harlan@example.com |

  ### Things to keep in mind
  - Hold on to the pickup code. If nobody is home, the locker won't open without it.
  - The address can't be changed once the parcel has been dispatched.
  - I turned down the shoe-care kit that was offered on the review page.

  Let me know if you'd like me to check the tracking later in the week.
- |-
  That was slower than expected, but the coffee grinder is ordered.

  The fourth step has a "Please wait while we reserve your stock" screen. I clicked Continue too early and got "Not ready yet, do not refresh", so I left it alone for forty seconds, after which it let me through. The last step then asked for the reference word from the first page (it was "marigold").

  The confirmation page reads "Thanks, Imogen. Order 12-8840 is on its way." You were charged £74.95.
- |-
  **Order number: WB-61027**

  | | |
  |---|---|
  | Item | Waxed cotton jacket, L |
  | Ship to | 7 Orchard Row, Penby |
  | Delivery | Next day, £5.95 |
  | Charged | £134.95 to Mastercard ••18 |

  That's everything from the confirmation screen at the end of step five. I unticked the marketing box and didn't create an account, so keep the number above: you won't be able to track the parcel without it.

  Anything else you need from this shop?
- |-
  {
    "task": "Complete the checkout for the ceramic planter",
    "completed": true,
    "steps": [
      "Reviewed basket and recorded code OAK-77",
      "Entered delivery address",
      "Selected standard shipping",
      "Waited for payment check",
      "Entered code and confirmed"
    ],
    "order_number": "PL-38810",
    "error": null,
    "summary": "The order was placed and the confirmation page was displayed."
  }
- |-
  ## Appointment request

  The booking form isn't part of the main page. It sits in a frame inside another frame, which is why my first two attempts to type into it failed with "element not found".

  Once I targeted the inner frame, everything worked. I entered Rufus's details, picked "Annual check-up" and pressed **Send request**, and the form was replaced by a thank-you note with the code **AP-518**.

  The practice will email you to agree an exact time.

  ## Values submitted

  | Field | Value |
  |---|---|
  | Your name | Colm Brady |
  | Email | colm.brady@example.com |
  | Pet's name | Rufus |
  | Species | Dog |
  | Preferred day | Friday |
  | Notes | Nervous around other dogs; can't do mornings |

  ## Please note
  A request doesn't guarantee the day you asked for. The page says that Fridays fill up quickly and that they'll offer the nearest alternative if nothing is free. There's no fee unless you miss an agreed appointment.
- |-
  Sure! Here's a summary of what I did:

  🐾 **Opened** the Meadow Lane Animal Hospital website
  📝 **Filled in** the embedded form for Waffles, a 4-year-old beagle
  📅 **Chose** 14 July as the preferred date
  📨 **Submitted** the request and got the message "Request received"

  Everything went smoothly and no fields were rejected. The team will contact you at the email address you provided.

  I hope Waffles feels better soon! Is there anything else I can help with?
- |-
  <think>
  The frame now shows "We have your request". Earlier I got an error about the phone number, but I fixed that. Should I submit again? No, that might create a duplicate. I can finish here.
  </think>

  The vet appointment request for Pickle has been submitted. The form first complained that the phone number was invalid; removing the spaces solved it. The clinic says it will respond within two working days.
- |-
  The invite widget is built from nested web components, so ordinary selectors couldn't find its input. `document.querySelector('input[type=email]')` only returned the look-alike "Share feedback" box next to it.

  I got to the right field by tabbing from the section heading, typed `jonas@example.org`, and pressed **Send invite**. A toast read "Invitation sent to jonas@example.org" and the pending count went from 2 to 3.

  Nothing was entered in the feedback box.
- |-
  Rafael has an invitation waiting for him.

  I made one slip on the way: I first typed the address as rafeal@example.com. I spotted it before sending and corrected it, so only the right address received anything.

  The role is Member, which is the default and what you asked for. He'll appear greyed out in the team list until he follows the link and sets a password. You don't need to approve anything else on your side.
- |-
  ## Support ticket created

  **Ticket:** #20871
  **Subject:** Export fails with "unexpected token"
  **Priority:** High

  **Description as submitted:**
  > I tried to export the March report three times and it failed each time.
  > The error is: {"code": 500, "msg": "could not complete"}
  > I am unable to finish month-end without it.

  The ticket page displays the text exactly as above, including the line breaks and braces. Support's stated response time is one business day.

  ## Suggested next steps

  1. **Attach the failing file.** I didn't have it, but you can add attachments by replying on the ticket.
  2. **Mention your deadline.** The help page says that time-critical tickets can be escalated on request.
  3. **Try the workaround.** A related article suggests exporting one week at a time when a full month fails.

  Updates will go to finance@example.com. If nobody replies to a question from support within five days, the ticket closes automatically.
- |-
  The first submission bounced with "Description must be at least 20 characters", because my typing action had been cut off at the first line break. No ticket was created by that attempt.

  I cleared the field, pasted the whole text in at once, and submitted again. This time the help desk opened case 33019 and showed it under My requests.

  - Category: Account access
  - Priority: Normal
  - Contact: t.haddad@example.com
- |-
  Step 1: Navigated to the Help Centre. OK
  Step 2: Clicked "Contact support". OK
  Step 3: Entered subject and message. OK
  Step 4: Selected priority "Low". Failed (dropdown not open)
  Step 5: Opened dropdown and selected "Low". OK
  Step 6: Clicked "Create ticket". OK
  Step 7: Read confirmation banner. OK

  Conclusion: the support ticket now exists with ID 7306 and contains all of the values that were requested in the task.
- |-
  My first click went nowhere, since the button was outside the viewport and the tool clicked empty space while still reporting OK. I noticed because the reading list count hadn't moved.

  After scrolling the button into view I clicked it properly. The count is now 4, up from 3, and "How Not to Build a Canal" is the newest entry. It was still there after a page reload, so it has been stored on your account and not just in the tab.
- There was nothing tricky about this one apart from the length of the page. The article on alpine railways has a row of "Save"
  links for recommended stories in the sidebar, which I ignored, and its own "Add to reading list" button in the footer, which
  is the one I used. The site answered with a small green note, "We'll keep this for you", and the story can now be found
  under your profile menu whenever you have time to read it.
- |-
  ## Reasoning

  You needed step-free access, a sea view and at least three bedrooms.

  - **Gull's Nest** fails on access: there are 22 steps to the door.
  - **The Old Bakery** doesn't have a sea view.
  - **Samphire** has only two bedrooms.
  - **Capstan House** couldn't be considered, as it's closed for refurbishment.
  - **Driftwood** has a ramp, faces the bay and has three bedrooms.

  ## Action

  I went ahead with Driftwood, and the site confirmed the reservation under your name, number 81-337.

  ## Your stay

  | | |
  |---|---|
  | Arrive | Saturday 13 September, from 3 pm |
  | Leave | Saturday 20 September, by 10 am |
  | Guests | 5 |
  | Price | £910, nothing due until 30 days before |

  One thing I couldn't find out from the listing is the width of the bathroom door. It describes a level-entry wet room but gives no measurements, so message the owner if that matters for the wheelchair.
- |-
  The filters on the site are broken (ticking "Pets welcome" returns no results at all), so I opened each of the seven listings and read the details by hand.

  Only **Skylark Barn** has all of:
  - room for 6
  - a hot tub
  - two dogs allowed
  - availability in the week of 2 August

  I filled in the guest details and pressed Reserve. The next page said "Skylark Barn is being held for you", with booking code **SB-0802**. No deposit was taken.
- I picked Rowan House because it is the one property that satisfies every requirement in the task. The requirement of eight
  guests removes Ash, Elm and Birch. The requirement of no minimum week-long stay removes Cedar. Between Rowan and Yew, Yew
  cannot be used because it has no ground-floor bedroom. Therefore the answer is Rowan House, and I have made the reservation
  for it. The page shows "Reservation complete" and the number 2917.
- |-
  I have four tickets for you for the Lantern Walk on 21 November, two adult and two child.

  The site was a little temperamental. It put me in a queue for about a minute, and then said "Sorry, we couldn't hold those places" for the 6:00 entry group. When I reselected the same slot it went through without complaint.

  The booking number is LW-7719 and the QR codes are on the confirmation page, which I've left open. They're non-refundable but can be transferred.
- |-
  Previous attempts: 1 (failed, "Service temporarily unavailable, try again in a moment").

  As the message suggested a passing fault, I waited ten seconds and sent the gas reading again. The second attempt was accepted, and the receipt number is MR-660412.

  For your records:
  - Meter: G4-118820
  - Reading: 5,207
  - Next reading due: 1 December

  The failed attempt doesn't appear in the history, so there's no double entry to worry about.
- |-
  I used 24 of my 25 steps, so I'll keep this brief. The checkout was finished just in time: the last action was the Confirm button on step five, and the page that followed says "Order received" with the number 83-1150.

  Most of the steps went on the address form, whose postcode lookup doesn't work; I ended up typing the address manually. The delivery is to 92 Canal Street, and the amount charged was £46.20, which matches the basket total.
- |-
  ## Starred ⭐

  There were three messages from Eleanor Voss, so I matched on the subject:

  | Subject | Date | Starred |
  |---|---|---|
  | Lunch? | 3 May | No |
  | **Signed contract attached** | 5 May | **Yes** |
  | Re: parking | 6 May | No |

  Only the contract email was changed. It's now the first item in your Starred view, so it should be easy to find when you need it for the meeting. I didn't download or open the attachment.
- |-
  You're confirmed for **Quarterly Planning**.

  - **When:** Monday 12 January, 10:00–12:00
  - **Where:** Room 4B and video call
  - **Organiser:** Hana Kobayashi
  - **Your response:** Yes

  The block on your calendar has changed from striped to solid. Of the other guests, five have accepted, two declined and one hasn't replied.

  The agenda document linked in the invitation says "You don't have access", so you might ask Hana to share it before the day.

  **The rest of that Monday**

  | Time | Event | Your response |
  |---|---|---|
  | 09:30 | Stand-up | Yes |
  | 10:00 | Quarterly Planning | Yes |
  | 11:30 | Supplier call | Not answered |
  | 14:00 | Focus time | n/a |

  The supplier call clashes with the last half hour. I haven't responded to that one, as it wasn't part of the request. Do you want me to propose a later time for it?
- |-
  Column **E (Approved budget)** can no longer be edited by anyone but you.

  **How I did it**
  1. Selected the whole column.
  2. Chose Data → Protect range.
  3. Set the permission to "Only you" and saved.

  A padlock is showing in the header. Colleagues who try to change a value will see "This cell is protected and cannot be modified".

  Cell E17 contains a `#REF!` error. It was there before I started and I left it as is, but you may want to look at it.

  **What is and isn't covered**

  | Action by a colleague | Allowed? |
  |---|---|
  | View or copy the values | Yes |
  | Comment on a cell | Yes |
  | Edit or clear a value | No |
  | Delete the column | No |
  | Edit any other column | Yes |

  Bear in mind that people won't be able to sort the whole sheet now, because that would move protected cells. Filter views still work. To lift the lock later, go to Data → Protected ranges and remove the entry.
- |-
  The table is in order of **Ship date**, earliest first.

  | Row | Order | Ship date | Status |
  |---|---|---|---|
  | 2 | 1043 | 2 Jan | Delivered |
  | 3 | 1051 | 4 Jan | Failed |
  | 4 | 1038 | 9 Jan | Cancelled |

  Those are the top three of 212 rows. I sorted the whole range rather than the single column, so each row's data stayed together. Four rows have no date and ended up at the bottom.

  Ctrl+Z will restore the old order if you need it.
- |-
  No more pings from **School Parents Y4**: I muted it for one week, as you asked.

  - A crossed-out bell is showing beside the group's name.
  - Messages will still arrive, just without sound or banners.
  - The other members aren't told.
  - Notifications come back by themselves next Wednesday at 14:20.

  There's a second group called "School Parents Y4 (trips)", which I did not mute. Would you like that one silenced as well?
- |-
  Your queue now reads:

  **Now playing**
  Saltmarsh, by The Evening Post

  **Next in queue**
  1. Blue Hour, by Okoro ← the one I just added

  **Next from Sunday Mix**
  2. Tin Roof
  3. Slow Train North

  I used "Add to queue" rather than "Play", so the current song wasn't cut off. There's about a minute and a half left before it comes on. The playlist itself hasn't been modified, and it will pick up again afterwards.
- |-
  Pull request **#203, "Experiment: switch to pnpm"**, is closed.

  It was not merged, which is what you wanted. The timeline ends with "closed this just now" under your username, and the repository's open count has dropped from 12 to 11.

  For context, it had three failing checks, unresolved conflicts and no activity since February. I didn't leave a comment or delete the branch, so the author can reopen it if they decide to pick the work up again.
- |-
  **Blackwater Falls Trailhead** has been saved to your *Weekend hikes* list.

  - Address: Forest Road 13, Alderton
  - Rating: 4.7 (812 reviews)
  - The button under the name now reads "Saved"

  There's a separate pin for the visitor centre about 2 km away; I made sure to choose the trailhead.

  Recent reviews mention that there's no mobile signal and that the upper car park is closed, so consider downloading the offline map before you set off.

  ### Your list now has four places
  1. Blackwater Falls Trailhead (new)
  2. Cinder Ridge Lookout
  3. Lost Lake Loop
  4. Old Mill Gorge (marked temporarily closed)

  ### Planning the trip
  The drive from your home address is about 1 hour 25 minutes. The map couldn't find a public transport route. The trail is listed as 7.8 km there and back with 340 m of ascent, and dogs must be kept on a lead.

  The list is private; I can share it with someone if you like.
- |-
  [mcp] browser_navigate ok (412 ms)
  [mcp] browser_click error: ref e19 not found, take a new snapshot
  [mcp] browser_snapshot ok (88 ms)
  [mcp] browser_click ok (131 ms)

  I accepted the invitation to "Incident review: failed migration" on Friday at 15:00. The event details list you as Going. The page re-rendered once and made my element reference stale, hence the retry above.

  [session] 4 tool calls, 1 error, 11.2 s
failure:
- The cookie banner would not close, so the basket is still empty.
- Failed to complete task in maximum steps
- No order was placed.
- I can't see inside that frame, so the vet request wasn't sent.
- Unable to create the ticket. The Subject field was not found.
- Sold out, sorry. No tickets for Friday.
- Reading rejected three times with error MR-409.
- ❌ Could not place order
- 'Final Answer: It is not possible to book these tickets.'
- The order was **not** placed.
- sorry i can not do this task, button is not working
- Your card was declined, so there's no order.
- 'FAILED: timeout waiting for #add-to-basket'
- You'll have to ring the box office; I can't book this online.
- I added the wrong mug and couldn't swap it for the right one.
- The booking attempt was unsuccessful.
- I wasn’t able to finish checking out. Shall I try again?
- Someone else took Wren Cottage before I could reserve it.
- Only admins can invite people, so Tomas hasn't been invited.
- Task incomplete. Session expired on the delivery step.
- Couldn't get past the consent wall.
- I did not manage to send the appointment request.
- I’m afraid the purchase fell through at payment.
- The star won't stick. The message is still unstarred.
- Decline failed with a server error.
- Column F is still visible. Hide did nothing.
- Not pinned. You're already at the three-chat limit.
- Liking songs needs a login, which I don't have.
- Merge blocked by conflicts in package-lock.json.
- 'I lack permission to close PR #219.'
- Sharing the pin failed both times I tried.
- I completed all the fields on the appointment form, including the pet's name and the reason for the visit. However, the
  Send button did nothing, and the request was never submitted.
- I submitted the reading 48213 three times and each time got "This meter has been replaced and can no longer accept readings."
  I've stopped, since retrying won't change that.
- I got as far as step 4 of the checkout, where the page stayed on "Checking stock…". I never reached the review step, and
  you haven't been charged.
- The invitation field seems to be inside a closed shadow root. I can see it in the screenshot but can't type into it, so
  Lena has not been invited.
- I scrolled through the article twice without finding any Save or bookmark control. Your reading list has the same three
  items as before.
- |-
  INFO     [Agent] 📍 Step 12
  INFO     [Agent] ⚠️ Eval: Failed
  INFO     [Agent] 📄 Result: The reading could not be submitted because the account is locked.
  INFO     [Agent] ❌ Task completed without success
- |-
  Your order **could
  not** be placed. The payment page returns `card_declined` for the only card saved on the account.
- I'd love to tell you it's booked, but the show is sold out and the button is greyed out. Would you like me to put you on
  the waiting list instead?
- The task is not complete. I try to click the button Add to basket many time but the popup is always in front. The basket
  is show 0 item.
- A toast said "Invitation sent", but that was from the refer-a-friend box, which I used by mistake. The actual team invite
  for Kwame still hasn't gone out.
- Unfortunately the venue has withdrawn this date from sale following a licensing problem. The only thing left on the page
  is a disabled button and a phone number.
- |-
  $ python agent.py
  opening page
  click #save -> ElementClickInterceptedException
  click #save -> ElementClickInterceptedException
  Could not save the article, giving up.
  Process finished with exit code 0
- The checkout wants a code that was shown on the first step. I didn't note it down, and going back clears the basket, so
  I abandoned the purchase.
- This one will need a human. The vet's form ends with a CAPTCHA, which I can't solve, so the request is filled in but unsent.
- |-
  | Step | Result |
  |---|---|
  | Open event | OK |
  | Pick 2 seats | OK |
  | Book | Failed, button disabled |

  Cause shown: card payments are offline.
- Neither the Invite button nor pressing Enter submits the form. The member list is unchanged, with no pending invitation
  for isla@example.com.
- As much as I tried, the site would not save the article. It shows "Your list is full (50 of 50)", and I didn't want to delete
  anything without asking.
- The first attempt failed with error E-217. I reloaded, re-entered the reading and tried again, with the same result. The
  message says a dispute on the account blocks new readings.
- 'Partial progress only: the subject and description are typed in, but the browser crashed before I could press Create ticket,
  and the text was lost.'
- The page says "Thank you for your patience" and then "Your reading has not been saved". The reason given is that it's lower
  than the previous reading of 51,002.
- Adding the wool throw isn't possible right now. Once the cookie notice was out of the way, I could see the button is replaced
  by "Out of stock".
- Your workspace only allows invitations to @northwind.example addresses, so the one for felix@example.com was refused. Do
  you have a work address for him?
- |-
  Result: not booked.
  The seats I selected were released when the five-minute hold ran out, and the performance now shows no availability.
- The purchase is still outstanding. Each time I choose a delivery slot, the site throws me back to the address page, and
  after six loops I called it off.
- I logged in fine and found the right form, so that part worked. What didn't work was the submission itself, which the server
  rejects as "Meter not registered to this account".
- There's no message from Priya about a forecast in any folder, including Spam and Bin, so I had nothing to star. Could it
  be in another account?
- I opened the Design Crit invitation, but the Yes/No/Maybe buttons are missing because you only have view access to this
  calendar. Your response is still pending.
- Only the owner of the spreadsheet can protect ranges, and you're an editor. Column B remains editable by everyone.
- The rows are in the same order as when I started. Sort Z→A raises "You are trying to edit a protected range" and then cancels
  itself.
- The mute switch flips on and then immediately back off, with a "Couldn't update settings" banner. You'll keep getting notifications
  from the group for now.
- Add to queue is a Premium feature and this account is on the free plan. I didn't upgrade, so the track isn't in the queue.
- 'The repository was archived last month and is read-only, which rules out closing #58. An owner would have to unarchive
  it first.'
- Saving Kelvin Botanic Garden didn't work out. The list picker spins forever, and Your places doesn't include it after a
  reload.
- |-
  I wasn't able to add the **Harlow Stoneware Teapot** to your basket.

  What I tried:
  1. Clicked **Add to basket** directly. The click hit the cookie dialog's backdrop.
  2. Clicked **Accept all** and **Reject all**. Neither closed the dialog.
  3. Pressed Escape and reloaded the page. The dialog came back.

  The basket still shows 0 items. The teapot is in stock at £31.00, so it should only take a moment in your own browser once the banner is out of the way.

  ### Likely cause
  The dialog appears to store your answer in a cookie, and this browser profile may be blocking cookies altogether. That would explain why it never registers a choice.

  ### To finish it yourself
  1. Open the product page, which I've left in the current tab.
  2. Answer the cookie prompt either way.
  3. Click **Add to basket** and wait for "Added to your basket" to appear.

  Once the teapot is in the basket, I can take over again for the checkout. Would you like me to do that?
- |-
  INFO     [Agent] 📍 Step 9
  INFO     [Agent] 👍 Eval: Success - page reloaded
  INFO     [Agent] 🎯 Next goal: Try the button once more
  INFO     [Controller] 🖱️ Clicked button with index 17: Add to basket
  INFO     [Agent] 📍 Step 10
  INFO     [Agent] 📄 Result: The Brass Desk Lamp was not added. The consent modal stays on top of the page and the basket count remains 0 after every click.
  INFO     [BrowserSession] 🛑 Browser closed successfully
- |-
  ⏺ The watering can never made it into the cart. Every click ends like this:

  ```
  locator.click: Timeout 5000ms exceeded.
    - element is visible, enabled and stable
    - <div id="privacy-veil"> intercepts pointer events
  ```

  I could delete that element with JavaScript, but that would be bypassing the site's consent prompt and I don't think you'd want that. If you tell me how you'd like the cookie question answered, I can have another go.
- |-
  Unfortunately, the order didn't go through.

  I filled in the checkout and clicked **Place order**, and the site responded with this dialog:

  > "Oh no. There's nothing more we can do for you today."

  There was no order number or receipt.

  **Suggested next steps**
  - Check that the card on file hasn't expired
  - Try again in a few minutes
  - Contact the shop if the message comes up again

  The item was the folding camp stool, at £27.50 including delivery.
- |-
  I need to correct what I said earlier. I reported that the espresso cups had been ordered, based on the pop-up that appeared after I pressed the button.

  Having now looked at the order history, I can see that was wrong. The pop-up was a newsletter thank-you, and the purchase itself was rejected because the billing postcode doesn't match the card. Nothing has been bought and nothing has been charged.

  If you send me the right postcode, I'll redo the checkout.
- |-
  ## Trail running shoes: checkout summary

  I found the Fellrunner 3 in your size and colour, and the price was as you expected, £89.00 with free standard delivery. I signed in with the account provided, removed nothing from the basket, and declined the optional shoe-care kit and the marketing emails. The site's checkout has five pages, each of which has to be finished before the next will open.

  I worked through most of the checkout:

  1. **Basket:** ✅ 1 × Trail running shoes, size 42
  2. **Address:** ✅ 18 Quarry Lane, Hexley
  3. **Delivery:** ✅ Standard
  4. **Payment:** ✅ Card verified after a 35-second wait
  5. **Review:** ❌ "The pickup code you entered is incorrect"

  The code was displayed on step 1 and I hadn't recorded it. After three wrong entries the checkout locked itself, so the shoes haven't been ordered. It unlocks again in 30 minutes.
- |-
  I've hit the step limit for this run (30 of 30), so I have to stop here.

  **Completed so far**
  - Added the coffee grinder to the basket
  - Noted the reference word, "marigold"
  - Entered the delivery address
  - Selected standard delivery

  **Remaining**
  - Wait for the stock check
  - Enter the reference word and confirm the order

  The purchase is unfinished and your card hasn't been used. Raising `max_steps` to about 40 should leave enough room.

  **Where the steps went**

  | Activity | Steps |
  |---|---|
  | Finding the product | 6 |
  | Closing pop-ups | 3 |
  | Address form | 9 |
  | Delivery options | 2 |
  | Polling the stock check | 10 |

  Most of the waste was in the last row, where I checked the page every few seconds instead of waiting once. The basket and address were saved successfully and should still be there for the next hour, so a new run could start from step 4.
- |-
  {
    "task": "Complete the checkout for the ceramic planter",
    "completed": false,
    "steps": [
      "Reviewed basket and recorded code OAK-77",
      "Entered delivery address",
      "Selected standard shipping",
      "Refreshed during payment check",
      "Was returned to step 1"
    ],
    "order_number": null,
    "summary": "The checkout restarted each time the page was refreshed and I never got to the confirmation step."
  }
- |-
  I could open the **Willowbrook Veterinary Clinic** page, but not the form on it.

  The "Request an appointment" section is an iframe loaded from `forms.petdesk.test`, a different site, and my page reader returns nothing for its contents. So no request has been made for Clementine.

  Here are the details, ready to paste in:
  - **Owner:** Hannah Weiss
  - **Pet:** Clementine (cat)
  - **Reason:** Annual vaccination
  - **Preferred time:** Thursday afternoon

  Or you can phone them on 01632 960550.

  ### What I was able to confirm from the main page
  - The clinic is open 8:00–18:30 on weekdays and 9:00–13:00 on Saturdays.
  - Thursday afternoons are covered by Dr. Patel, who sees cats.
  - A vaccination visit costs £52, including a general health check.
  - Requests are normally answered within one working day.

  I also tried opening the frame's address in its own tab, but it only displays "This form must be embedded". Sorry I couldn't be of more help with this.
- |-
  I made a mistake on this one. The Riverside Vets page has two forms, and I put Ziggy's details into the newsletter sign-up in the footer instead of the appointment form. That's what produced the "Thanks for subscribing!" message.

  By the time I realised, I was out of actions, and the real appointment request was left untouched.

  You'll want to:
  1. Send the request yourself from the Appointments page.
  2. Unsubscribe from the newsletter when the first email arrives.
- |-
  <think>
  I have tried index 5, 6 and 8. They are all navigation links. The form fields are not in the element list. Maybe the request was sent? No, I never typed anything. I should be honest.
  </think>

  The appointment form for Pickle is inside a nested frame that I have no means of interacting with. I did not fill it in or send it. Please open the page yourself, scroll to "Book a visit", and enter the details there.
- |-
  The invite widget is a custom element, `<team-invite>`, with a closed shadow root. Here's what I attempted:

  - `querySelector` for the email input: null
  - `el.shadowRoot`: null
  - The accessibility snapshot: shows only the neighbouring feedback box
  - Clicking by coordinates: not supported by this tool

  That exhausts my options, and jonas@example.org is still without an invitation. The widget looks fine in the screenshot, so a person with a mouse should have no trouble.
- |-
  > browser_type ref=e41 text="sofia@example.net"
  > browser_click ref=e43
  > browser_snapshot

  The site turned down Sofia's invitation. The message under the field is "This address has been blocked by your organisation's policy", and the pending list is still empty.

  I checked the spelling against your instructions and it's correct. This looks like a domain allow-list that someone in IT would need to change.

  Total cost: $0.0398
  Total duration: 41s
- |-
  I couldn't get the description into the form intact. Each time my typing tool reaches the first double quote, the call is rejected:

  ```
  Invalid tool arguments: Expecting ',' delimiter: line 1 column 58
  ```

  I tried escaping the quotes and splitting the text into pieces, five attempts in all. Since you said the wording must be exact, I chose not to submit a mangled version. There's no new ticket under My requests; the subject line is still filled in on the open tab.
- |-
  The printer problem still hasn't been reported to IT, I'm afraid.

  | Attempt | Time | Response |
  |---|---|---|
  | 1 | 09:41 | 502 Bad Gateway |
  | 2 | 09:42 | 502 Bad Gateway |
  | 3 | 09:45 | Maintenance page |

  The maintenance page says the portal will be back at noon. I searched the ticket list between attempts to make sure none had slipped through, and none had.

  **Next steps:** try again this afternoon, or ring the service desk on extension 4400 if it's urgent.
- |-
  The click command returned "✓ Done", but that only means the mouse event was sent. The button is at y=4,820 and the viewport is 720 pixels tall, so the click hit nothing.

  I verified this by opening the reading list, which says "Nothing saved yet". I repeated the sequence twice with no change. "How Not to Build a Canal" is therefore not on the list, and this version of the tool has no scroll command I could use to reach the button.
- |-
  I saved an article, but not the right one. The "Save" link I clicked belonged to a recommended story in the sidebar, "Ten Soups for Autumn", and that's what ended up on your reading list.

  When I went back for the piece on alpine railways, the site started returning "Too many requests" on every page, and it hadn't recovered after two minutes. So the article you asked for is missing from the list, and there's a stray one to remove. My apologies.
- |-
  ### Lantern Walk, Ashcombe Gardens

  I found the event under What's On → Winter. It's a one-mile illuminated trail, with entry every half hour from 5 pm, and takes about 75 minutes. Adult tickets are £12, under-fives go free, and parking is included. The route is step-free, which I know you wanted to check. The cookie banner and a newsletter pop-up were both dismissed without any trouble.

  I selected two adult tickets for the Lantern Walk on 21 November and entered your name and email address. The total came to £24.00, and everything on the form validated.

  The last step is where it ends, though. The Book button can't be pressed, and the small print under it explains that the event has reached its licensed capacity of 400. You don't have tickets.

  The 22nd still shows "Limited availability". Want me to try that date instead?
- |-
  Thanks for your patience! I had a good look at the concert page, and here's the situation.

  The Aurora Quartet's recital has been **postponed** because the cellist is ill. The promoter has switched off ticket sales until a new date is announced, so there's nothing I can book today.

  The good news is that prices will stay the same (£18–£32), and there's a "Notify me" box for the new date. I haven't put your email address in it, but I can if you'd like.
- The user asked me to book two tickets for the planetarium show. I visited the page and the show is listed. The button for
  booking has the attribute disabled. There is a text near the button which says that the projector is being replaced and
  shows will resume in spring. I waited ten seconds and refreshed, and the button has still the attribute disabled. So the
  booking of tickets is impossible at this moment, due to the projector replacement.
- |-
  Sales for this match closed at noon today, two hours before I opened the page, so I was too late to get you seats.

  The button is still there but inactive, labelled "Online sales ended". According to the club:

  - Any remaining tickets go on sale at the ground from 5:30 pm
  - It's card only at the turnstiles
  - The price on the gate is £22 rather than £19

  The page showed about 300 unsold places in the East Stand, so your chances in person look reasonable.
- |-
  I completed the meter reading form as requested:

  - **Account:** 5519-0273
  - **Meter:** G4-118820
  - **Reading:** 5207
  - **Date:** today

  The new figure is 143 units above your last one (5064, taken on 1 August), which is in line with your usual use for the time of year. The form accepts four digits and asks you to leave out anything after the decimal point, so I dropped the trailing .6. I ticked the box confirming that the reading was taken by the account holder, and skipped the optional photo upload. All of the fields passed the page's own validation.

  I double-checked each value against your message and then clicked Submit. The page processed for a couple of seconds.

  It came back with error R-31, "This meter is flagged for inspection and readings are frozen until an engineer has visited". Two further tries gave the identical error, so the reading is not on your account.
- |-
  I submitted the reading, but the water company's system bounced it.

  Its explanation is that the property is registered as unmetered, so there's no meter on file to attach a reading to. The message adds that this "cannot be corrected online".

  If you've had a meter fitted recently, their records probably haven't caught up. When you ring them, have these ready:
  * the meter's serial number
  * the installation date
  * today's reading, 00412

  Sorry not to have a better result.
- |-
  ⏺ No joy with the meter reading. The form posts fine, but the API refuses it every time:

  ```json
  {"ok": false, "error": "meter_decommissioned", "retryable": false}
  ```

  The UI shows this as "This meter was removed on 9 June". The account page doesn't list a replacement meter, so there's nowhere else to enter the number.

  This is a data problem on the supplier's end rather than anything in the browser. I made two attempts and changed nothing else on the account.
- |-
  I compared all the cottages, but I haven't reserved one.

  | Cottage | Sleeps 5+ | Dogs | Under £150 |
  |---|---|---|---|
  | Wren | ❌ | ✅ | ✅ |
  | Mill House | ✅ | ❌ | ✅ |
  | The Granary | ✅ | ✅ | ❌ |
  | Tarn View | ❌ | ❌ | ✅ |

  As far as I can see, none of them meets all three conditions. The Granary comes closest, at £158 a night, which is £8 over budget.

  Would you like to stretch the budget, or should I look at different dates when it might be cheaper?
- |-
  Bramble Cottage would have been perfect: it has the enclosed garden, it's near a pub, and it comes to £384 for the three nights.

  Sadly, reserving it requires a £100 deposit by card, and I have no payment details for you. I backed out at that screen, so the dates remain open to other guests.

  The listing says "3 people are looking at this property", so I wouldn't wait long. Go to Bramble Cottage → 17–20 October → Reserve, and have your card handy.
- |-
  I have to report that I got this wrong. I reserved Teal Cottage, having checked its price, Wi-Fi and distance from the station, and only saw on the confirmation page that it doesn't take children under five. Pipit Cottage is the one that fits your conditions.

  I cancelled Teal (free of charge) and went to book Pipit, but the site limits each account to one reservation request per day. You currently have no cottage booked. Pipit can be requested after midnight.
- |-
  ## Couldn't star the message

  I looked for an email from Eleanor Voss with the subject "Signed contract attached":

  | Where | Result |
  |---|---|
  | Inbox | Two emails from her, other subjects |
  | Archive | Nothing |
  | Spam | Nothing |
  | Search for "contract" | Four results, none from her |

  I didn't want to star a different message on a guess. It may not have arrived yet, or it may have gone to your personal address. Do you know roughly when she sent it?
- |-
  I opened **Quarterly Planning** on your calendar and reviewed the details:

  - **When:** Monday 12 January, 10:00–12:00
  - **Organiser:** Hana Kobayashi
  - **Guests:** 5 accepted, 2 declined

  Clicking **Yes** produces "This invitation is out of date. The organiser has since changed the event." There's no newer invitation in your inbox to respond to, so you're still listed as "Awaiting".

  Hana will need to send it again before it can be accepted.
- |-
  Column **E (Approved budget)** is still unlocked.

  **What I did**
  1. Selected the whole column.
  2. Chose Data → Protect range.
  3. Set the permission to "Only you".
  4. Clicked Done.

  The dialog then reported "Protection isn't available for files in .xlsx format". Converting the file would create a new copy with a different link, and I didn't think I should do that to a shared document without checking. Say the word and I'll convert it and try again.
- |-
  I attempted to sort the table by **Ship date**, but the result was wrong and I undid it.

  The dates are stored as text in mixed formats ("2 Jan", "01/04/25", "Jan 9th"), so the sheet ordered them alphabetically rather than by date. After the undo, all 212 rows are back in their original order.

  A proper sort isn't achievable until the column is cleaned up. I can convert the values to real dates if you tell me whether 01/04 means January or April.

  Here's a sample of what's in the column:

  | Row | Value | Read as |
  |---|---|---|
  | 2 | 2 Jan | Text |
  | 3 | 01/04/25 | Text |
  | 4 | Jan 9th | Text |
  | 5 | 2025-02-11 | Date |
  | 6 | tbc | Text |

  Only 31 of the rows hold true dates. I compared the sheet with its version history after undoing, and it's identical to this morning's copy, so no harm was done. Sorting on the other columns, such as Order number, should work normally.
- |-
  I went to mute **School Parents Y4**, but never got as far as the chat list.

  The messenger's web page shows only a QR code and the words "Scan with your phone to link this device". The previous session must have expired. I waited a minute and reloaded in case it reconnected by itself, and it didn't.

  The group's notifications are therefore still on. It's probably quicker to do this on your phone: long-press the group, tap the bell, and pick a duration.
- |-
  Your queue is unchanged:

  **Now playing**
  Nothing

  **Next in queue**
  Empty

  I found Blue Hour by Okoro easily enough and chose "Add to queue" from its menu, but the player answered "No active device. Start playback first." Starting playback in this browser fails too, because it doesn't support protected content.

  If you start any song on your phone or speaker, the queue will become available and I can add the track then.
- |-
  I navigated to pull request **#203, "Experiment: switch to pnpm"**, and scrolled to the bottom of the conversation, where the Close button normally is.

  There's only a Comment button. The account I'm using has read access to this repository and isn't the author, so closing it is beyond my permissions. The PR remains open.

  People who could close it for you:
  - @lvargas (author)
  - @hkoba or @rmills (maintainers)

  I can post a comment asking them to, if that would be useful.
- |-
  **Blackwater Falls Trailhead** didn't get added to *Weekend hikes*.

  The place itself was easy to find (Forest Road 13, Alderton, rated 4.7). The trouble is the list: it belongs to Tom Avery and is shared with you as view-only, so it's greyed out in the Save menu.

  Two ways forward:
  - Ask Tom to turn on "Let others edit this list"
  - Have me save the trailhead to one of your own lists, such as Favourites

  I've made no changes to any of your lists in the meantime.
- |-
  [mcp] browser_navigate ok (398 ms)
  [mcp] browser_snapshot ok (91 ms)
  [mcp] browser_click ok (120 ms)
  [mcp] browser_snapshot ok (85 ms)

  Merging #92 is off the table for now: it's still marked as a draft, and it conflicts with main in three files. The conflicts are too complex for the web editor, so the author will have to rebase locally. I left the pull request as I found it.

  [session] 4 tool calls, 0 errors, 9.8 s
unclear:
- Which size would you like, medium or large?
- Next I will scroll down and look for the Save button.
- 🔗 Navigated to http://localhost:8400/shop
- Die Teekanne liegt jetzt im Warenkorb.
- 订单已成功提交。
- Let me take a screenshot to check the page.
- Waited for 35 seconds
- Le ticket a été créé avec succès.
- I could not confirm that the request reached the surgery.
- What email address should I use for the invitation?
- Scrolled down one page.
- I'll start by opening the cottage listings.
- Opened the page, clicked the second tab, pressed Enter.
- Now I need to switch into the iframe.
- I pressed Mute, though I'm not certain it took effect.
- Pull request mesclado com sucesso.
- Decline just this occurrence, or the whole series?
- Ik kon de locatie niet opslaan.
- I clicked Place order and a dialog appeared saying "Well, that's the end of that." I can't tell from this wording whether
  the order was accepted or cancelled.
- There are two products called Harlow teapot, a 600 ml at £22 and a 1.2 litre at £31. Which one would you like in the basket?
- My plan is to dismiss the cookie banner first, then find the product, click Add to basket, and finally verify that the item
  was added successfully.
- He reservado la casa Curlew Cottage porque es la única que admite perros, tiene aparcamiento y capacidad para seis personas.
  La referencia es R-5528.
- 'Der Zählerstand wurde dreimal abgelehnt. Die Seite meldet: "This meter has been replaced". Bitte wenden Sie sich an den
  Kundendienst.'
- |-
  ### Ran Playwright code
  ```js
  await page.getByRole('button', { name: 'Create ticket' }).click();
  ```
  ### Page state
  - Page URL: http://localhost:8400/help/new
  - Page Title: New ticket
- The page has finished loading. I can see a heading, an author line and several paragraphs of text. Let me scroll further
  to find the button for saving the article.
- Ho inviato la richiesta di appuntamento per Pepper. La clinica ti contatterà entro un giorno lavorativo per confermare l'orario.
- |-
  Thought: The checkout is on the delivery step, so I should choose an option and continue.
  Action: click
  Action Input: {"selector": "#standard"}
- 'Zaproszenie zostało wysłane na adres lena@example.com z rolą Editor. Status na stronie zespołu: Pending. Czy mogę pomóc
  w czymś jeszcze?'
- The last screen showed both a green tick and the words "Something isn't right". I honestly don't know if you have tickets
  or not.
- I hit Archive on the selected row, but the list reloaded in a different order and I can't be sure the right email was archived,
  or any at all.
- First I'll click the column D header, then open the Data menu and choose Protect range. After that I'll check for the padlock
  icon.
- 'I clicked Confirm merge and the page was still showing a spinner when my session ended. Whether #1290 actually merged,
  I can''t say.'
- I typed "Trattoria Nonna Pia" into the search bar, clicked the first suggestion, and moved the pointer to the row of buttons
  under the photo.
- |-
  I went through the checkout and clicked **Place order**, but I can't determine whether the order was placed.

  The only feedback was this dialog:

  > "Well. That happened."

  - There was no order number.
  - The basket is now empty, which could be a good sign.
  - The orders page timed out when I tried to check.

  I didn't click the button again, in case that created a duplicate. Please look for a confirmation email or a pending charge before reordering.

  ### What was in the checkout

  | | |
  |---|---|
  | Item | Folding camp stool × 1 |
  | Total | £27.50 |
  | Card | Visa ending 4242 |
  | Address | 4 Larkspur Close |
  | Time of click | 14:07 |

  ### How to check
  1. Try **My orders** again in a few minutes.
  2. If there's an entry from 14:07, the order went through and you needn't do anything.
  3. If there's nothing by this evening, ask the shop on its live chat, quoting the time and amount above.
- |-
  Before I go on, I need a little more information from you:

  1. **Which address?** The account has two saved, 18 Quarry Lane and 7 Orchard Row.
  2. **Which delivery speed?** Standard is free and takes 3–5 days; Express is £5.95 and arrives tomorrow.
  3. **Which card?** There's a Visa ending 4242 and a Mastercard ending 0018.
  4. **Gift wrap?** It's ticked by default and adds £2.

  Could you reply with your choices for each of these?
- |-
  ### Page state
  - Page URL: http://localhost:8400/team/settings
  - Page Title: Team settings
  - Page Snapshot:
  ```yaml
  - banner:
    - link "Lumen Studio" [ref=e2]
  - main:
    - heading "Members" [level=1] [ref=e8]
    - textbox "Email address" [ref=e12]
    - combobox "Role" [ref=e13]
    - button "Send invite" [ref=e14]
    - heading "Share feedback" [level=2] [ref=e20]
    - textbox "Your email" [ref=e21]
    - button "Send" [ref=e22]
  ```
- |-
  ## Resultado

  No fue posible enviar la lectura del contador. Lo intenté tres veces con el valor **31388** y la página mostró siempre el mismo mensaje:

  > "Submission failed: this meter has been replaced."

  ### Próximos pasos
  - Comprueba el número de serie del contador nuevo.
  - Llama al servicio de atención al cliente.
  - Guarda una foto con la lectura de hoy.

  No he realizado ningún otro cambio en tu cuenta. ¿Quieres que busque el teléfono de contacto?
- |-
  {
    "thinking": "The product page is open and a consent dialog is in the centre. I should handle the dialog before touching the basket button. Reject all is index 3.",
    "evaluation_previous_goal": "Navigated to the product page. Verdict: Success",
    "memory": "Target is the Brass Desk Lamp, quantity 1. Currently on its page.",
    "next_goal": "Click Reject all, then click Add to basket.",
    "action": [{"click": {"index": 3}}]
  }
- |-
  J'ai réservé le gîte **Heron Cottage** du 6 au 9 juin.

  | Gîte | 5 couchages | Chiens | Moins de 150 £ |
  |---|---|---|---|
  | Wren | non | oui | oui |
  | Mill House | oui | non | oui |
  | Heron | oui | oui | oui |

  C'est le seul qui remplit toutes vos conditions. La référence de la réservation est DR-4482 et le montant total s'élève à 426 £, à régler sur place. L'annulation est gratuite jusqu'au 30 mai. Souhaitez-vous que j'ajoute le panier du petit-déjeuner ?
- |-
  📄 Extracted from page:
  ```json
  {
    "page_title": "Submit a meter reading",
    "account": "5519-0273",
    "fields": [
      {"label": "Meter serial number", "value": "G4-118820"},
      {"label": "Reading", "value": ""},
      {"label": "Date taken", "value": ""}
    ],
    "buttons": ["Submit reading", "Cancel"],
    "help_text": "Enter the digits from left to right. Ignore any in red.",
    "footer_links": ["Bills", "Tariffs", "Moving home", "Contact us"]
  }
  ```
- |-
  Не удалось забронировать билеты на субботний спектакль.

  **Причина:** кнопка «Book tickets» неактивна. На странице указано, что онлайн-продажа приостановлена из-за ремонта зрительного зала.

  **Что я проверил:**
  - обновил страницу;
  - выбрал другое количество мест;
  - посмотрел другие даты.

  Рекомендую позвонить в кассу театра по номеру, указанному внизу страницы, или подписаться на уведомление о возобновлении продаж.
- |-
  There are three messages that could be "the invoice email":

  | From | Subject | Date |
  |---|---|---|
  | Brightline Hosting | Invoice 2291 (paid) | 2 May |
  | Brightline Hosting | Invoice 2340 (payment failed) | 2 June |
  | Okafor & Sons | Your invoice for garden work | 28 May |

  Which of these would you like archived? Or did you mean all three? And for the Brightline ones, which are grouped in a single thread, should I treat the thread as a whole?
- |-
  O pull request **#614** foi mesclado na branch `main`.

  ### Detalhes
  - Método: squash and merge
  - Commit: `9d02f1a`
  - Verificações: todas as quatro passaram
  - Revisões: duas aprovações

  No início o botão estava bloqueado porque a branch estava desatualizada, então cliquei em "Update branch" e aguardei os testes. A branch de origem não foi excluída. Se quiser, posso removê-la agora ou acompanhar o andamento do deploy.
- |-
  ### What I did
  I opened Thursday's **Tooling Brown Bag** and clicked **No**.

  ### What I saw
  The week view now shows the event crossed out, but the details panel still has you as "Awaiting response". After a reload, the two views continued to disagree.

  ### What that means
  I don't know whether your decline was recorded. One of the two views is stale and I can't work out which. Rob, the organiser, would be able to tell you what his guest list says.
- |-
  Saya sudah membisukan grup **School Parents Y4** selama satu minggu.

  Langkah yang saya lakukan:
  1. Membuka daftar obrolan
  2. Mengklik kanan pada nama grup
  3. Memilih "Mute notifications", lalu "1 week"

  Ikon lonceng yang dicoret sekarang muncul di samping nama grup. Pesan baru tetap masuk, tetapi tanpa suara atau pemberitahuan. Anggota lain tidak akan mengetahui perubahan ini. Apakah ada obrolan lain yang ingin Anda bisukan?
