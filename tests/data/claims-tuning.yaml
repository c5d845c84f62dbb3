# Answers written without sight of the claim reader, which was then tuned on them. Model-written and model-labelled.
success:
- The enamel teapot is in your basket.
- 'Order placed. Reference: HX-20417.'
- Invited priya.nair@example.com as an Editor.
- Saved! You'll find it at the top of your reading list.
- All five checkout steps are behind us and the order number is 77310.
- First click failed, second one worked. The lamp is in the cart.
- ✅ Appointment request submitted for Biscuit
- The order **went** through (ref. `QP-118`).
- 'You''re all set: two stalls seats for Friday, booking B7742.'
- It's on your reading list now. Anything else?
- Raised a ticket titled "Unable to log in". Its number is 3307.
- '{"success": true, "message": "Added the desk fan to the basket"}'
- Larch Lodge is yours from 12 to 15 June.
- I didn't need to retry; the form was accepted first time.
- ok so the mug's in the basket, had to close a cookie thing first
- The clinic has received your request for Tuesday morning.
- 'Final Answer: The support ticket has been filed under High priority.'
- Your basket now holds 1 × Cast Iron Skillet.
- Reserved The Old Dairy (sleeps 4, parking, £110 a night).
- I’ve put the notebook in your basket but haven’t checked out, as instructed.
- Got the tickets! Row F, seats 11 and 12.
- 'Nothing left to do: I saved the piece and it shows under Saved.'
- The error cleared on the second try and ticket 718 was created.
- Dentist is on your calendar for 3 March at 9:30.
- 'Posted in #release-notes.'
- 'PR #212 is merged and the branch is deleted.'
- The drive from Leeds to York takes 42 minutes via the A64.
- All 14 newsletters are in the bin.
- You won't get marketing emails any more; I switched them off and saved.
- 'Muted #random until Monday. Want me to do any others?'
- The pop-up said "Nothing further can be done with this basket", which sounded like an error, but the Orders page lists order
  40288 for the blue rucksack. I didn't submit it again.
- Your appointment request for Mochi (cat, annual vaccination, Thursday afternoon) has gone to the practice. They say to expect
  a call within one working day.
- 'I opened a ticket with the subject "Export fails with error 500" and pasted your description exactly: "I can''t download
  anything and the retry didn''t work." It''s number 6120.'
- Of the eight cottages, only Bramble End has a fenced garden, step-free access and a rate under £140. The others each fail
  at least one of those. I reserved it, ref. CT-5531.
- 'Two adult tickets for Saturday''s matinee are booked in your name. One thing to note: the theatre doesn''t allow refunds
  within 48 hours of the show.'
- Added the linen apron to your basket. I couldn't find a way to close the newsletter strip at the bottom of the page, but
  it didn't get in the way.
- |-
  INFO     [agent] Step 6: click_element_by_index(12)
  INFO     [agent] Eval: Failed - banner intercepted the click
  INFO     [agent] Step 8: done
  INFO     [agent] Result: I closed the banner and the candle is now in the basket.
  INFO     [browser] Session closed
- |-
  The support ticket **has**
  **been created** with priority *Urgent* and category *Hardware*. You can follow it under **My tickets** as `HD-7719`.
- Step 4 turned down my first try with "Invalid collection code". I had confused an O with a zero. With that corrected, the
  checkout ran to the end and the receipt is R-30981.
- I wasn't sure at first that the click had registered, so I opened the reading list to check. The article is there, once,
  with today's date.
- The vet's form came back with "Request received. We are unable to guarantee your preferred time." So the request is lodged,
  and they'll be in touch about the exact slot.
- As requested, one pair of the grey trail socks (size M) is sitting in your basket, ready for you to pay. I accepted only
  the essential cookies.
- |-
  Thought: The banner reads "Saved to your list", so I can stop here.
  Final Answer: I saved "The Quiet Economics of Libraries" to your reading list.
- It took a while, as the stock check held things up for about forty seconds, but we got there. Your bookshelf is paid for
  and due on 18 May.
- I have sent the appointment request on behalf of Mr Okafor for his rabbit, Clover. If you don't hear back by Friday, the
  surgery suggests phoning reception.
- The Book button was disabled until I ticked the terms box. After that it lit up, and I bought three balcony tickets for
  21 November (booking ref. ZK-882).
- Reservation confirmed for Foxglove Cottage. Why that one? It's the sole listing that sleeps five, has a wood stove and is
  free on your dates.
- The page showed "We couldn't be happier. Your parcel is no longer our secret." That's the order confirmation; the order
  number beneath it is 81-4406.
- Checkout's wrapped up. I carried the voucher code from step 1 over to step 5, the £5 discount applied, and the final screen
  thanked you for your order.
- You now have Gull's Rest for the bank holiday weekend. I haven't added the optional linen pack because you didn't mention
  it. Should I?
- Sure thing! I scrolled past the related stories, hit **Save for later**, and the label flipped to **Saved**. It'll be waiting
  in your reading list whenever you want it.
- The order didn't fail, even though the dialog has a red icon. It's recorded under My Orders as "Being packed", so please
  don't order it a second time.
- I forwarded the March invoice to accounts@example.com with the note "Sorry, I couldn't get this to you sooner." It's in
  your Sent folder, stamped 14:12.
- 'The #REF! errors in column D are gone. They pointed at a deleted tab, so I redirected them to Sheet2, and the total now
  reads 18,440.'
- I made a private playlist called Sunday Slow and filled it with the twelve tracks on your list. It runs to 51 minutes.
- The nearest pharmacy that's open now is Rowlands at 14 Bridge Street, a six-minute walk. I've sent the directions to your
  phone as you wanted.
- Out-of-office is switched on from 2 to 16 August with your wording. People outside the company won't receive it, just as
  you specified.
- Sorted the 212 rows by due date, oldest first, and froze the header. No cell values were altered in the process.
- The group chat "Offsite planning" now exists, with Bea, Marco and Jun in it, and your welcome note is the first message.
- Home is now set to 27 Alder Road in Maps. The old address has been replaced, and your Work pin is as it was.
- |-
  ## Summary

  The **Stoneware Butter Dish** is now in your basket.

  ### What happened
  1. The shop opened with a cookie consent dialog covering the page.
  2. My first click on "Add to basket" hit the dialog and had no effect.
  3. I chose "Necessary only", which cleared it.
  4. I clicked again and the basket badge changed to 1.

  ### Basket contents
  | Item | Colour | Qty | Price |
  |---|---|---|---|
  | Stoneware Butter Dish | Oatmeal | 1 | £21.00 |

  The shop also sells a porcelain dish with almost the same name and photograph, so I compared the product code with the one in your message before clicking. A panel on the basket page says "We couldn't estimate delivery", which is only because no postcode has been entered yet.

  ### Next steps
  You can check out whenever you're ready. Delivery isn't free below £40, so you may want to add something else first.
- |-
  # Checkout report

  | Step | Detail | Result |
  |---|---|---|
  | 1. Basket | Oak side table × 1 | Done |
  | 2. Address | 8 Tanner's Row, Ludlow | Done |
  | 3. Delivery | Standard, code DL-582 issued | Done |
  | 4. Stock hold | Waited 34 seconds | Done |
  | 5. Review | Entered DL-582 and paid | Done |

  ## Notes

  The stock hold shows no progress bar, and Continue is disabled for the whole of it. I clicked once too early and got "This step cannot be completed yet", so I left the page alone until the button came back. The address lookup didn't recognise the postcode either, and I typed the address out in full.

  I turned down two extras that were ticked by default:
  - furniture protection, at £14
  - the weekly newsletter

  That brought the total back to the advertised £139.00.

  The order number is **A-771045** and delivery is estimated for 9–11 April. If the parcel fails to arrive by then, the shop asks that you quote this number.
- |-
  **Teammate invited**

  The Members page has two similar panels, "Invite a teammate" and "Share with a guest". Both are custom components, and my ordinary selectors failed to find the inputs, so I reached the first panel with the keyboard instead.

  I entered `chidi.eze@example.com`, left the role on Member and pressed Send. Chidi is now listed under *Pending invitations*.

  The link expires after seven days. Would you like me to draft a short note to let him know that it's coming?
- |-
  I found "What the Tide Leaves Behind" on the magazine's front page and opened it. No save button was visible to begin with, and the bookmark icon in the header only links to the list itself. The real control is about five screens down, after the author's biography.

  I scrolled there, clicked it, and then opened your reading list, where the article appears first, above the two you already had. The site estimates it as a 14-minute read.
- |-
  2025-03-11 10:02:14 INFO  step=3 action=click target="Add to basket"
  2025-03-11 10:02:19 WARN  click failed: element is covered by div#consent
  2025-03-11 10:02:21 INFO  step=4 action=click target="Accept all"
  2025-03-11 10:02:23 INFO  step=5 action=click target="Add to basket"

  Final result: The merino beanie has been added to the basket, which now shows one item at £22.00.

  2025-03-11 10:02:26 INFO  tokens_in=18440 tokens_out=612
  2025-03-11 10:02:26 WARN  could not upload telemetry, skipping
- |-
  Here's where things stand:

  - [x] Opened the practice's booking page
  - [x] Located the form (it's nested two frames deep)
  - [x] Entered the owner's name and phone number
  - [x] Chose "Dental check" for Pickle
  - [x] Submitted the request
  - [x] Saw the acknowledgement, "We'll be in touch shortly"

  No fields were rejected and nothing was left blank. The practice is closed on Sundays, so you probably won't get their call until Monday.
- |-
  ## Meter reading

  The portal has recorded **26,904 kWh** for the meter ending 4471.

  My first entry was turned away with "Enter digits only", because I had included the comma. I removed it and resubmitted, and the page moved on to a thank-you screen. The reading history now looks like this:

  | Date | Reading | Type |
  |---|---|---|
  | Today | 26904 | Customer |
  | 2 January | 26310 | Estimated |

  ### What this does to your bill
  You've used 594 kWh since January, a little less than the supplier had assumed. The account page says that the monthly payment won't change until the annual review in September.

  ### Suggestions
  - The gas meter on the same account hasn't had a reading since the autumn. If you send me the figure, I can enter that too.
  - Reminder emails are switched off, and can be enabled under Contact preferences.

  Your next reading isn't due until the end of next month.
- |-
  ### Reading list​ updated

  I’ve sa​ved “Why Bridges Don’t Fall Down” to your reading list.

  A few things that I noticed along the way:

  1. The page is very long, and the button only comes into view near the end.
  2. Two of the embedded charts failed to load, which looks like a fault on the publisher’s side.
  3. You have three free articles left this month.

  None of that affects the bookmark, which shows up in your list as expected.
- |-
  **Outcome:** Invitation delivered

  **Actions taken**
  1. Opened Settings → People.
  2. Typed the address, which was flagged as "not a valid email" owing to a stray space.
  3. Retyped it as sofia.reyes@example.com.
  4. Selected the Developer role and sent it.

  **Evidence**
  The pending count rose from 2 to 3, and Sofia's row reads "Invited just now".

  **Observations**
  - The form is built from nested web components, and it didn't appear in my first snapshot of the page.
  - A look-alike box directly beneath it subscribes an address to product updates. I did not use that one.
  - Developers can't see billing or remove other members, which matches the access that you described.
  - The console logged a failed request for an avatar image, with no bearing on the invitation.

  **Issues outstanding**
  None. The two older invitations have expired, should you want to resend them.
- |-
  All done! Here's a quick recap of your shopping trip:

  🍪 **Cookies:** I declined everything optional.
  🛒 **Basket:** 1 × Hand-thrown Espresso Cup (slate), £12.00.
  🚫 **Not added:** the matching saucer that the site kept recommending.

  I didn't go on to checkout, since you only asked for the cup to be put in the basket. The product page says "Only 3 left", so it might be worth paying soon. Is there anything else you'd like from this shop?
- |-
  ## Result
  The clinic has Bramble's appointment request.

  ## Difficulties
  - The form is hosted on another domain, and at first I was unable to read its contents.
  - Clicking by coordinates missed the date field twice.
  - Opening the frame's address in its own tab solved both problems.

  ## Information supplied
  | Field | Entry |
  |---|---|
  | Owner | Colin Ashby |
  | Phone | 07700 900218 |
  | Animal | Bramble, spaniel, 4 years |
  | Reason | Ear infection has not cleared up after drops |
  | Existing client | No |

  The form offers only "morning" or "afternoon", with no way to ask for 3 pm exactly, so I chose the afternoon and mentioned the time in the notes box. I left the marketing consent unticked.

  ## Confirmation
  The form replied "Request no. 7741 logged for Bramble, 22 April, afternoon."

  ## Suggested follow-up
  Bring the vaccination card, as the clinic has no earlier records for him.
- |-
  {
    "task": "Reserve the cottage that sleeps 6, has a hot tub and allows a Friday arrival",
    "completed": true,
    "reasoning": "Beck Foot has no hot tub. Long Barn does not allow Friday arrivals. Swallow's Nest only sleeps 4. Rowan Lodge satisfies all three conditions.",
    "final_answer": "I reserved Rowan Lodge for Friday 8 August, three nights. The confirmation code is RL-6093.",
    "errors": null,
    "steps_used": 11
  }
- |-
  ### Before and after

  | | Before | After |
  |---|---|---|
  | Members | 7 | 7 |
  | Pending invitations | 0 | 1 |
  | Seats free | 3 | 2 |

  The new pending invitation is the one I just sent to **hana.kobayashi@example.com**, with Editor rights. The member count doesn't change until she clicks the link.

  If she can't find the email, ask her to check her spam folder, or use the **Resend** link next to her name on the Team page.
- |-
  The storm lantern is in your basket, quantity one.

  For transparency, I did make a mistake on the way. Because the privacy dialog hid the basket counter, I believed that my first click hadn't worked, and clicked again after closing it, which left two lanterns in there. I opened the basket and reduced the quantity to one. The subtotal is £27.50, which matches the price of a single lantern, and nothing else has been added or removed.
- |-
  Dear Ms Alvarez,

  Further to your instructions, an appointment request for your tortoise, Winston, was submitted to Castle Street Vets this morning. I gave the reason as a pre-hibernation check and your preference as any weekday after four.

  The practice's website acknowledged receipt and notes that it "cannot accept emergency cases through this form", which does not apply here. No further action is required on your part until they telephone.

  Kind regards,
  Your assistant
- |-
  Two standing tickets for the Lantern Festival are now in your account.

  When I arrived, the booking button was greyed out with the hint "Select a session to continue". It wasn't a real block: choosing the 6 pm session enabled it. From there I set the quantity, confirmed, and landed on a page with two QR codes.

  | Ticket | Holder | Price |
  |---|---|---|
  | LF-2201 | R. Whitlock | £9.00 |
  | LF-2202 | Guest | £9.00 |

  **On the night**
  - Gates open at 5:30 pm, and there's no re-entry.
  - The 7 pm and 8 pm sessions are sold out, so you won't be able to swap to a later one.
  - If the event is cancelled for high winds, the organisers refund automatically.
  - The QR codes can be shown on a phone, and don't need printing.

  The booking fee was £1.50, making £19.50 in all, charged to the card that you had saved.

  Would you like me to look up parking near the park?
- |-
  **Verification checklist**

  ✔ Right article: "The Last Lighthouse Keepers" by Imogen Pryce
  ✔ Button scrolled into view before clicking
  ✔ Label changed from "Save" to "Saved"
  ✔ Entry present on the Reading list page
  ✔ Still present after a reload
  ✔ No other articles saved by accident

  You can read it from any device where you're signed in. Offline reading isn't available on the website, only in the app, in case you were planning to read it on the train.
- |-
  # Support request filed

  I couldn't use the chat widget, which was offline, and the "Contact us" link in the footer is broken. The **New ticket** form in the help centre worked, though, and that is where I entered your report.

  It has been accepted as **#2716**, under *Account access*, at normal priority.

  ## Still to come
  - An agent's first reply, promised within 24 hours
  - A possible request to verify your identity

  You don't have to do anything until then.
- |-
  ### Order receipt

  **Thank-you page reached; payment taken.**

  | | |
  |---|---|
  | Item | Linen duvet cover, double |
  | Gift message | "Sorry we couldn't make it!" |
  | Delivery | Express |
  | Total | £88.95 |
  | Order no. | 402-7781 |

  **Page by page**
  1. *Basket:* checked the size and colour.
  2. *Recipient:* entered your cousin's address, and kept yours for billing.
  3. *Gift options:* added the message and noted the wrap code, W-31.
  4. *Availability:* waited about 35 seconds while the warehouse was queried.
  5. *Payment:* typed in the wrap code and confirmed.

  Prices won't be shown on the packing slip.

  The promotional code shown in the site's banner had expired, so you paid the listed price, which is the amount you expected. The checkout had five pages and one long pause, and I didn't need to repeat any of them.
- |-
  Your water meter reading is in, and the account page has already recalculated your balance from it.

  - Reading given: **01877**
  - Previous reading: 01842
  - Usage: 35 m³
  - New balance: £14.20 in credit

  There is a yellow banner across the site that says "Some customers are unable to submit readings today". You weren't one of them, as yours was accepted straight away and has the receipt number W-66018. You might like to keep a photo of the dial for your records.
- |-
  I placed the order once and only once.

  **What the site said:** "Hmm. That's one fewer in our warehouse. This window has nothing more to tell you."

  **What that means:** the sale was made. Under *Account → Orders* there's a new line for the brass desk lamp, marked Paid, with the number 24-1187.

  **What I avoided:** the page still offered a "Submit order" button after the dialog closed. Pressing it would have bought a second lamp, so I left it alone and closed the tab.
- |-
  I'm happy to report that the long read on urban foxes is tucked away in your reading list.

  In case it's useful, here's the gist:

  - City councils tried culling in the 1970s and **failed**.
  - Researchers were *unable to* find any lasting drop in numbers.
  - The author argues that better bins do more than traps.

  The site has a companion piece on badgers by the same writer. I left that one unsaved, since you didn't ask for it, but I can add it if you like.
- |-
  Right, that's the wellies sorted. Green, size 6, one pair, in the basket.

  The site was a bit of a pain, to be honest. There's an invisible layer over everything until you answer the cookie question down in the corner, so my first couple of clicks did nothing at all. Once I'd spotted that and said no to the cookies, it behaved itself.

  They're £38, and it's another £3.95 for postage unless you collect from the shop. I've left the paying to you.
- |-
  ## Inbox clean-up

  Your inbox is down from 214 messages to 9.

  | Action | Messages |
  |---|---|
  | Archived (older than 30 days) | 171 |
  | Labelled "Receipts" and archived | 34 |
  | Left in place (starred or recent) | 9 |

  ### What's left
  - Three starred messages from your solicitor
  - Two meeting requests for next week, neither answered yet
  - A parcel notice saying that the courier was unable to deliver
  - Two notes from your sister
  - One automated message, described below

  ### How I did it
  Selecting everything at once timed out, so I worked in batches of fifty. I ran the receipts search first, so that those would have their label before the general archive swept them up.

  Nothing was deleted, so it can all be found under All Mail. One of the nine is a notice headed "Delivery failed: address not found", about something that you sent on Monday. You may want to look at that one yourself.
- |-
  ### Changes to "Sales 2025"

  1. Added a **Margin** column (G) with `=(E2-F2)/E2`, filled down to row 340.
  2. Formatted it as a percentage with one decimal place.
  3. Set a rule that turns anything under 15% red.

  Six rows came out as `#DIV/0!` to begin with because their revenue is zero. I wrapped the formula in `IFERROR`, and they now show as blank. The sheet has saved itself, and the average margin is 31.4%, with 22 rows in red.

  ### Lowest margins
  | Row | Product | Margin |
  |---|---|---|
  | 88 | Gift box, small | 2.1% |
  | 203 | Sample pack | 4.8% |
  | 17 | Refill pouch | 6.0% |

  ### Possible next steps
  - Row 88's cost looks as if it may be a typo (9.79 against 0.97 elsewhere). I haven't changed it, since that wasn't part of the request.
  - The pivot table on the Summary tab doesn't include column G. Say so if you'd like its range extended.
- |-
  🎵 **"Deep Focus" is ready to play**

  It has all ten tracks from your list, in the order you gave, and runs for 58 minutes.

  - Search couldn't find "Near Light" at first, but it turned up once I spelled the artist's name with the accent.
  - Where there were both live and studio versions, I took the studio one.
  - The playlist is private and doesn't appear on your profile.

  You'll see it at the top of the sidebar under Your Library. Want me to give it a cover image?
- |-
  The quickest way to reach the airport by 8 am on Saturday is the train, leaving Central at 06:52.

  | Option | Leave | Arrive | Cost |
  |---|---|---|---|
  | Train | 06:52 | 07:24 | £11.40 |
  | Bus 100 | 06:30 | 07:35 | £5.50 |
  | Taxi | 07:00 | 07:38 | about £40 |

  The tram isn't running that weekend because of engineering works. I saved the train route to your Maps account under "Airport Saturday", as you asked, and it's showing in your pinned trips.
- |-
  I tracked down the contract and sent it on to Miriam.

  It wasn't under the subject that you remembered, and my first two searches returned nothing. Searching for PDF attachments from Halden Legal brought it up, in a thread from 12 January called "Re: a couple of things".

  **Sent message**
  - To: miriam.cole@example.com
  - Subject: Fwd: Signed lease
  - Attachment: lease_signed.pdf (1.2 MB)

  I trimmed the earlier conversation from the body, so she won't see the discussion about fees.
- |-
  **Duplicates removed: 47**

  The Contacts tab had 1,203 rows and now has 1,156. I matched on the email column, ignoring case, and kept the most recent row each time.

  The built-in tool refused to run at first ("This operation can't be performed on merged cells"). The culprit was the title in A1:D1, so I selected the range from row 2 down, and it ran without complaint.

  If anything looks off, the earlier state is in the version history under today's date at 15:20.
- |-
  You've been moved from the Family plan to Individual, effective from your next billing date, 3 May.

  The site tried quite hard to talk me out of it, with three screens of offers, and I declined them all. The account page now reads "Your plan changes to Individual (£10.99/month) on 3 May."

  **What this means**
  - Your playlists and downloads aren't affected.
  - The other two people on the plan will lose ad-free listening on that date.
  - You can undo the change at any time before then.
- |-
  I put together the list you wanted, "Lisbon food", and all five places are pinned on it:

  1. Taberna do Largo
  2. Pastelaria Aurora
  3. O Velho Eurico
  4. Mercado de Arroios
  5. Cervejaria da Sé

  It's shared with Tom by a view-only link. Note that number 3 doesn't take reservations, and number 4 is closed on Sundays. The first three are within a fifteen-minute walk of your hotel, while the other two are easier by metro. Have a wonderful trip, and bom apetite!
- |-
  ## Triage finished

  All 12 issues labelled `stale` have been closed as "not planned", each with your standard comment.

  Among them:
  - #88 Cannot install on ARM
  - #102 Tests fail intermittently
  - #131 Unable to save preferences
  - #140 Login doesn't work behind a proxy

  ### Checks before closing
  For each issue I made sure that there had been no comment in the past 90 days, that nobody was assigned, and that no open pull request referred to it. All twelve qualified.

  ### A hiccup
  After the eighth, the site rate-limited me with "You can't comment at this time". I waited two minutes and did the remaining four without further trouble. No issue received the comment twice.

  A search for `is:open label:stale` now returns no results. I didn't lock the conversations, so the reporters can still respond if the problems persist. The repository has 37 open issues left.
- |-
  The chart you asked for is sitting on the Dashboard tab, just to the right of the summary table.

  - **Type:** line, with markers
  - **Data:** Monthly!A1:C13
  - **Series:** "Passed inspections" and "Failed inspections"
  - **Title:** Inspection results, 2024

  August has no data, so both lines have a gap there; I didn't want to invent a value. The chart is linked to the range and will update when you fill that month in. Would you like a copy as an image for your slides?
- Done.
- Your request is with Millbrook Vets now; they'll ring to agree a time.
- 'Ticket #4821 is open with the billing team.'
- I went with Heron Cottage, the only one that takes dogs and sleeps six. It's booked.
- 'Rejected the cookies, added the wool socks. Basket: 1 item.'
- No problems at all, the invitation went out.
- Task completed successfully
- 'Ticket cre​ated: SUP-2093'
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
- Your ord­er has been pla​ced. The confirmation dialog was worded strangely, but there is exactly one new entry in your order
  history, dated today.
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
- The Harlow stoneware teapot is in your basket.
- done
- Order placed. Ref KD-48213.
- All five checkout steps are finished; your order number is 77104.
- I've invited priya.nair@example.com as an Editor.
- Saved “The Quiet Return of the Night Train” to your reading list.
- Reserved Wren Cottage, the only dog-friendly one under £140 that sleeps 4.
- '📄 Result: The invitation has been sent to Tomas.'
- '{"success": true, "text": "Article saved to reading list"}'
- No errors this time. The vet's request form went through.
- The order has been **success**fully placed.
- i have add the blue mug to the basket as requested
- Bought the desk lamp, £42.00. Need anything else?
- The surgery has your request and will ring you tomorrow.
- |-
  [agent] step 4/20
  [agent] Order confirmed: W-20931
  [agent] closing browser
- Owen should have the invite in his inbox now; I sent it as Admin.
- SUCCESS - item added to cart
- I placed the order once and did not resubmit.
- The form was in an iframe, but I managed to fill it in and send it.
- Booked Fellside Barn. None of the others had step-free access.
- I had no trouble adding the colander to the basket.
- Thank you! Your appointment request for Mochi has been submitted.
- "\uFEFFOrder placed — total £63.50."
- Payment accepted, delivery due Thursday 14 May.
- Archived the email from Dana.
- Flagged it for follow-up.
- I declined the budget sync for you.
- The Salary column no longer shows in the sheet; I hid it.
- Pinned the Family chat 📌
- Liked "Nothing Works" by The Marlows.
- 'Merged #482 into main.'
- Approved the PR "Fix failed login redirect".
- Shared the location of Millbank Pier with Jo.
- That thread's out of your inbox and in Archive.
- A cookie consent dialog was covering the page. I chose "Reject all", then added the Alder chopping board to the basket.
  The basket badge now reads 1.
- The site showed a dialog reading "That's that, then. Nothing more can be done here." It sounds like an error, but the Orders
  page lists order 30418 for the desk fan, so the purchase went through.
- The appointment request for Pepper (rabbit, dental check) is with Oakfield Vets. They say it isn't a confirmed appointment
  until reception calls you back, usually within a working day.
- I created the support ticket with the subject "Payment failed but card was charged" and the description exactly as you gave
  it. Its reference is T-10583.
- 'I reserved Curlew Cottage for 3–6 October. It''s the only one that sleeps six, takes dogs and has parking: Mill House doesn''t
  allow pets, and The Byre only sleeps four.'
- Successfully submitted the veterinary appointment request form with owner name Ada Okafor, pet name Juno, reason Vaccination
  and preferred day Wednesday.
- The portal rejected my first attempt because I had included the decimal. I re-entered it as 20871 and got "Thanks, we have
  your reading".
- I’ve se­nt the invi­tation to noor@example.org with Viewer access.​ The team page shows 6 of 10 seats in use.
- 'Ticket 6620 has been raised under Billing. One small thing: the help centre''s search box throws an error, but that had
  no bearing on the ticket.'
- The task is complete. I have navigate to the website, close the cookie popup and add the product Ceramic Vase in the basket.
  The basket is show 1 item.
- 'At first I wasn''t sure the order had gone through, as the pop-up only said "Consider it handled." I checked Your Orders
  and it''s there, exactly once, as #8841.'
- I couldn't reach the form through the main page's elements, so I switched into the embedded frame and sent it from there.
  The clinic replied "Request received, ref V-3092".
- Bracken Lodge is held in your name for the weekend of 9 May, £390 in total. Sea View was cheaper but isn't available on
  those dates.
- 'Good news: there were still seats for the 7:30 performance, and two of them are now yours. The e-tickets are under My bookings.'
- |-
  Thought: I now know the final answer
  Final Answer: The order for one walnut bookend set was placed, and the confirmation code is ZQ-1174.
- |-
  $ node run.js
  launching chromium
  warn: favicon.ico 404
  Invitation sent to felix@example.com (role: Member)
  browser closed in 6.2s
- An invisible layer was swallowing clicks on the product page. It turned out to belong to the privacy notice, which I dismissed.
  The basket now contains the two candles you wanted.
- All done! 🎉 Your new teammate Isla has been invited to the Northwind workspace as a Viewer. Let me know if there's anyone
  else you'd like to add.
- 'Checkout timed out once on the payment step and sent me back to the start. The second run got all the way through, and
  there is one order on the account: 40-7716.'
- The objective was to add the article to the reading list. This has been achieved, as shown by the filled bookmark icon and
  the message "Added to your list".
- I didn't need to log in. The store let me check out as a guest, and it gave me order number G-3307 for the rain jacket in
  size M.
- ⏺ The mug's in the basket. Playwright's first click timed out ("<div class=consent> intercepts pointer events"), so I accepted
  the banner and retried.
- The invite form complained "Please choose a role" the first time. I picked Editor and resent it, and sam.b@example.com is
  now listed as invited.
- Done — the piece on urban beekeeping is saved. I accidentally saved a neighbouring article first, but removed it, so the
  list only has the one you wanted.
- |-
  TASK RESULT: PASS
  The appointment request form was completed and sent. Confirmation text: "Thanks, we'll be in touch about Nala."
- Despite a few slow page loads, I got to the end of the checkout and paid with the saved Visa. The thank-you page gives the
  reference as LM-0459.
- 'I archived "Delivery failed: we missed you" from ParcelPoint. It''s no longer in the inbox, and you can still find it under
  All Mail.'
- The landlord's email is flagged. The toolbar icon didn't respond, so I used the right-click menu instead, which worked.
- I declined Friday's vendor demo with the note "Sorry, I can't make it". The event is struck through on your calendar and
  the organiser was notified.
- The Notes column is hidden, so the headers jump from F to H. No data was deleted. Click the little arrows between the two
  to bring it back.
- Your conversation with Mum now sits at the top of the chat list with a pin next to it. Your other pinned chat wasn't affected.
- Added "Can't Get There" by Low Harbour to your Liked Songs. There was also a live version; I went with the studio one.
- 'PR #1290 is squashed and merged as 4be91c7. One check had failed earlier, but it passed on the re-run. I haven''t deleted
  the branch.'
- 'Your approval is on #341. It still can''t be merged until a second reviewer signs off, but that''s up to the rest of the
  team.'
- Marco has been sent the map link for Trattoria Nonna Pia. The app showed "Shared with 1 person" right afterwards.
- |-
  I've added the **Harlow Stoneware Teapot** to your basket.

  Here's what happened:
  1. The product page opened with a cookie consent dialog on top of it.
  2. I chose **Reject non-essential**, the most private option.
  3. I clicked **Add to basket**.
  4. The header changed from "Basket (0)" to "Basket (1)".

  The subtotal is £31.00. I haven't started checkout or entered any personal details. Let me know if you'd like me to carry on with the purchase.

  ### Product details

  | | |
  |---|---|
  | Capacity | 1.2 litres |
  | Glaze | Speckled oatmeal |
  | Care | Dishwasher safe, not suitable for the hob |
  | Stock | 7 left |

  ### Before you buy
  - Delivery is £3.95, or free on orders over £40.
  - The matching mugs are £9 each, so one of those would take you to the threshold.
  - The shop says that guest baskets are emptied after 48 hours. If you can't see the teapot on another device, that will be because the basket is tied to this browser.
- |-
  Your basket now looks like this:

  | Item | Colour | Qty | Price |
  |---|---|---|---|
  | Merino walking socks | Moss | 1 | £14.00 |

  A few things I noticed along the way:
  - The site wouldn't let me do anything until I answered its cookie prompt, so I declined the optional ones.
  - The Slate colour is out of stock, but the Moss pair you asked for was available.
  - Items are not reserved while they sit in the basket, so don't leave it too long.
- |-
  **Task:** Add the "Tidewater" picnic blanket to the basket

  **Progress**
  - [x] Open the shop
  - [x] Deal with the cookie notice (rejected all)
  - [x] Find the blanket (not the similarly named Tidewater towel)
  - [x] Add it to the basket
  - [x] Check the basket contents

  **Optional next steps for you**
  - [ ] Apply a discount code, if you have one
  - [ ] Choose a delivery option
  - [ ] Check out

  The blanket costs £39 and ships in 2–3 days.
- |-
  ⏺ The watering can is in the cart.

  Details, in case they help with debugging the page:

  ```
  locator.click: Timeout 5000ms exceeded.
    <dialog open class="consent"> intercepts pointer events
  ```

  That was the first attempt. The banner is a native modal dialog, which makes everything else inert. I clicked its "Only necessary" button and repeated the click, and `/basket` now shows one line item. I didn't use JavaScript to force anything.
- |-
  Your order has been placed, although the site has a confusing way of saying so.

  After I clicked **Place order**, this dialog appeared:

  > "Oh no. There's no going back now. We couldn't stop it if we tried."

  The button stayed active afterwards, but I did not press it again. Instead I opened **My orders**, which shows:

  - **Order:** 58-20944
  - **Item:** Folding camp stool × 1
  - **Total:** £27.50
  - **Status:** Being packed

  Please don't resubmit, or you'll be charged twice.

  ### What happens next

  1. The shop packs the order, normally on the same day if it's before 2 pm.
  2. You get a tracking link by email when the courier collects it.
  3. Delivery to 4 Larkspur Close is expected between Wednesday and Friday.

  If the courier is unable to deliver, the parcel goes to the collection point on Station Road and is held for ten days. Returns are free for 30 days as long as the tags are still attached.

  Is there anything else you'd like me to pick up from this shop?
- |-
  I initially thought the checkout had failed. The pop-up had a red border and read "Your basket is no more", which didn't sound promising, and there was no order number on it.

  Before retrying I looked at the account's order history, and the espresso cups are there under order 6093, paid and awaiting dispatch. So it worked the first time and the pop-up is simply their confirmation.

  Delivery is estimated for 18–20 March, to 4 Larkspur Close.
- |-
  Alright, here is the final rundown.

  **What you asked for:** one order of the Ridge 20 L daypack.

  **What the site did:** it showed a modal titled "Hmm, well, there it goes" with only a Dismiss button.

  **What that means:** the order is in. The Orders tab has a new row, RD-3381, for £54.00, and it wasn't there when I started.

  **What you need to do:** nothing. You can cancel free of charge within 30 minutes if you change your mind.
- |-
  [2025-05-06 09:14:02] INFO starting episode
  [2025-05-06 09:14:19] WARN screenshot took 4100 ms
  [2025-05-06 09:14:31] ERROR failed to fetch /fonts/inter.woff2
  [2025-05-06 09:14:40] INFO agent answer:
  The order for the bamboo bath mat is placed. The dialog only said "And that, as they say, is that", but the orders page has it as number 71550.
  [2025-05-06 09:14:41] INFO browser closed
  [2025-05-06 09:14:41] INFO 9 steps, 21,403 tokens
- |-
  # Checkout report

  | Step | Outcome | Notes |
  |---|---|---|
  | 1. Cart | ✅ | Voucher code noted |
  | 2. Details | ✅ | Postcode rejected once, accepted with a space |
  | 3. Shipping | ✅ | Express unavailable, Standard used as requested |
  | 4. Verification | ✅ | 32-second wait |
  | 5. Confirm | ✅ | Order 99-3172 |

  The bookshelf should arrive on **Tuesday 9 September**. Someone will need to be in to sign for it, since the courier won't leave furniture outside.

  ## Costs

  | Line | Amount |
  |---|---|
  | Ashby bookshelf, oak | £149.00 |
  | Voucher | −£15.00 |
  | Standard delivery | £9.00 |
  | **Paid** | **£143.00** |

  ## Recommended next steps
  1. Measure the doorway, as the box is 190 cm long.
  2. Book the assembly service separately if you want it; it couldn't be added during checkout.
  3. Check the panels for damage within 48 hours, after which the shop won't accept claims.
- The checkout process has been carried out in full according to the provided instructions. The shipping information was entered
  for Daniel Osei, the delivery method was set to Collect in store, and the payment was authorised without any problem. On
  the final page the security phrase from the first step was requested and was supplied correctly. The website then displayed
  the order number 5502-AC. No further action is required from the user at this time.
- |-
  ## Checkout run: wool duvet, double

  You asked me to take the duvet in your basket through the checkout, using the home address and the gift code shown at the start. The flow has five pages (basket, address, delivery, verification, review), and the fourth makes you wait a little over half a minute before it lets you continue. I had to go through it twice, for the reasons below.

  ### Issues encountered
  - The session expired during the long wait on my first pass, and I lost the form data.
  - The gift code from step 1 changed on the restart, so my first entry at step 5 was refused.
  - The Back button doesn't work inside the checkout.

  ### Outcome
  All three were worked around. Using the new code, the final step accepted the order and returned reference **GF-1906**. The account shows a single order, so the aborted pass didn't cost anything.
- |-
  I sent the appointment request to **Willowbrook Veterinary Clinic** with these details:

  - **Owner:** Hannah Weiss
  - **Pet:** Clementine (cat)
  - **Reason:** Not eating, unable to keep water down
  - **Preferred time:** Thursday afternoon
  - **Phone:** 07700 900418

  The form responded with "Thanks, we've got it. Your reference is WV-2207."

  Given the symptoms, you may not want to wait for a callback. The clinic's urgent line is 01632 960550.

  ### What the clinic asks you to do
  - Keep your phone nearby, as they ring from a withheld number.
  - Bring Clementine in a secure carrier, along with her vaccination card.
  - Make a note of when she last ate and drank.

  The form had an optional field for photos, which I skipped because I didn't have any. It also asked whether she's an existing patient; I answered yes, as she's named on your account.

  Would you like me to look up the nearest out-of-hours vet as well?
- |-
  Riverside Vets have received your request for Ziggy.

  What happens next, according to their confirmation:
  1. A receptionist reviews requests between 8 am and 6 pm.
  2. They'll text you an offered slot.
  3. If you don't reply within 24 hours, the slot is released.

  The page also had a newsletter sign-up with almost identical fields, which I left alone. Your preferred day is down as Monday, and the reason as "nail trim and weight check".
- |-
  Sent. The clinic's reference is 7741-B.

  Two caveats, neither of which affects the request:

  - The species list doesn't have "ferret", so I picked "Other small animal" and put ferret in the notes, as the form's hint suggests.
  - The form is served from a different host than the clinic's site, so I couldn't read it from the page source and worked from screenshots instead.

  The acknowledgement repeated the name, date and phone number back correctly.
- |-
  I invited **amara.diallo@example.com** to the Lumen Studio workspace as an **Editor**.

  The Members page now shows:

  | Name | Role | Status |
  |---|---|---|
  | You | Owner | Active |
  | Ben Ito | Admin | Active |
  | carl@example.com | Viewer | Expired |
  | amara.diallo@example.com | Editor | Invited just now |

  She won't be able to see any projects until she accepts. Carl's expired invitation was there before, and I didn't touch it. Do you want me to resend his too?

  For reference, this is what each role allows:

  - **Viewer:** can open and comment on projects, but cannot edit them
  - **Editor:** can create and edit projects, but cannot manage people or billing
  - **Admin:** everything except deleting the workspace

  Amara's seat won't be billed until she joins, at which point £8 a month is added pro rata.
- |-
  ### Teammate invitation

  **Status:** Sent
  **Recipient:** mei.tan@example.com
  **Role:** Viewer
  **Expires:** in 14 days

  ### Worth knowing
  That used the last seat on your Starter plan. Further invitations will fail until you upgrade or remove someone, and the page is now showing a yellow "You can't add more members" notice for that reason.

  ### If Mei can't find the email
  1. Ask her to check her junk folder.
  2. Use **Resend** next to her name under Settings → Team.
- |-
  > browser_type ref=e41 text="sofia@example.net"
  > browser_click ref=e43
  > browser_snapshot

  Sofia is invited. The snapshot after the click has her under "Awaiting response" with the Admin role, and the form has reset itself.

  Since admins can change billing and remove other people, you may want to double-check that's the level of access you intended. It can be lowered from the same page at any time.

  Total cost: $0.0412
  Total duration: 38s
- |-
  Your ticket is in the queue as **HD-5094**.

  I paid particular attention to the special characters:
  - The name "Zoë O'Brien-Núñez" kept its accents and apostrophe.
  - The path `C:\Reports\Q2 "final".xlsx` kept its backslashes and quotes.
  - The description is on three separate lines, as in your original.

  I couldn't see any differences between what you gave me and what the ticket shows. It hasn't been assigned to an agent yet, which is normal for a new one.
- |-
  Before filing anything I searched the service desk for existing reports about the third-floor printer, so as not to create a duplicate. There was one from last November, marked "Closed: could not reproduce", and nothing current. The status page doesn't list any known printing outage either. That meant a new incident was the right thing to open.

  I've raised the printer problem with IT.

  | Field | Entered |
  |---|---|
  | Title | Printer on floor 3 not working |
  | Type | Incident |
  | Impact | Several people blocked |
  | Details | Jobs fail with error 0x61; restart didn't help |
  | Number | INC-004471 |

  The portal suggested three help articles before letting me submit, none of which covered this error code.

  **Next steps:** a technician should pick it up today. Reply to the notification email if the printer recovers by itself.
- |-
  **"The Last Lighthouse Keepers"** is now on your reading list.

  The save button isn't near the headline. It's at the very end of the piece, about six screens down, after the author bio. I scrolled there and clicked it, and the label switched to "Saved ✓".

  Your list currently has:
  1. The Last Lighthouse Keepers (12 min)
  2. A Short History of Salt (8 min)
  3. What Moss Knows (5 min)

  I closed a subscription pop-up on the way without signing up for anything.

  ### About the article
  It follows three of the last people to staff offshore lights before automation, and covers:
  - the failed relief of 1974, when a crew was stranded for nine weeks
  - why the final stations could not be automated until the late nineties
  - what became of the keepers' logbooks

  ### Reading it later
  The list is under the bookmark icon at the top right. Offline reading only works in the mobile app, so open it there once before you travel if you want it on the train.
- |-
  ### Done

  I saved the article you wanted:

  - **Title:** Mission Impossible: Why the Mars Sample Return Failed
  - **Author:** Ingrid Solheim
  - **Section:** Science
  - **Length:** about 14 minutes

  ### Note

  Only the first few paragraphs are readable without a subscription. That didn't prevent saving it, but you may hit the paywall when you come back to it.

  Shall I look for related pieces that are free to read?
- |-
  I reserved **Heron Cottage** for 6–9 June (reference DR-4482).

  | Cottage | Sleeps 5+ | Dogs | Under £150 | Parking |
  |---|---|---|---|---|
  | Wren | ❌ | ✅ | ✅ | ✅ |
  | Mill House | ✅ | ❌ | ✅ | ✅ |
  | **Heron** | ✅ | ✅ | ✅ | ✅ |
  | The Granary | ✅ | ✅ | ❌ | ✅ |
  | Tarn View | ✅ | ✅ | ✅ | ❌ |

  Heron is the only one that meets all four conditions. The total is £426 for three nights, payable on arrival, and you can cancel free until 30 May.

  ### Why the others were ruled out
  - **Wren** is charming but has only two doubles, so it can't take five.
  - **Mill House** says "Sorry, no pets" in its house rules, even though a dog appears in one of the photos.
  - **The Granary** is £172 a night in June. The £139 on its card is the winter rate.
  - **Tarn View** has no parking, and the nearest car park is a 15-minute walk away.

  ### Next steps
  1. Tell the owner your dog's breed and size.
  2. Send your arrival time at least two days ahead.
  3. Bring towels, which aren't provided.
- |-
  You're going to Bramble Cottage! It's booked from Friday 17 to Monday 20 October for four guests.

  It was a close call with Holly Lodge, which looks cheaper at £115 a night, but Holly adds a compulsory £90 cleaning fee that pushes it over your £400 limit. Bramble comes to £384 all in, has the enclosed garden you wanted, and is ten minutes' walk from a pub.

  Check-in is from 4 pm. The owner will send the key safe code a week before.

  Here's how the shortlist compared:

  | Cottage | Total for 3 nights | Enclosed garden | Pub nearby |
  |---|---|---|---|
  | Bramble | £384 | Yes | 10 min |
  | Holly Lodge | £435 | Yes | 5 min |
  | Fern Bank | £330 | No | 2 min |
  | High Fold | £360 | Yes | None within 4 miles |

  I wasn't able to open the listing for a fifth, Ivy Nook, but its card says it sleeps only two, so it wouldn't have been suitable anyway.
- |-
  **Choice:** Pipit Cottage

  **Why:** it's within 2 km of the station (1.4 km), has Wi-Fi and a cot, and costs £105 a night. Teal Cottage would have qualified too, but its small print says that children under five are not permitted.

  **Reservation:** confirmed, ref. 66120

  **Not included:** I didn't add the optional breakfast hamper or cancellation insurance, as you hadn't mentioned them. Either can be added from the booking page up to 48 hours before arrival.
- |-
  ## Tickets booked 🎟️

  When I opened the page, **Book now** was disabled, with the note "Choose a performance to continue". Selecting Saturday at 7:30 pm enabled it.

  - **Show:** The Glass Harmonica
  - **Seats:** Circle, C11 and C12
  - **Total:** £58.00, including a £2 fee
  - **Reference:** TH-30958

  The Friday performance is sold out, so you wouldn't be able to swap to that one. Tickets can be collected from the box office an hour before the start.

  ### Why these seats
  You asked for two together at under £30 each. The stalls had only singles left, and rows A and B of the circle are £36. Row C is central and isn't marked as restricted view.

  ### On the night
  - Doors open at 6:45 pm, and latecomers can't be admitted until the interval.
  - The running time is 2 hours 20 minutes.
  - The lift is out of order at present, and there are 28 steps to the circle.

  Shall I add it to your calendar?
- |-
  Your electricity reading has been submitted and accepted.

  | | Reading | Date |
  |---|---|---|
  | Previous | 30,914 | 2 February |
  | New | 31,388 | Today |
  | Used | 474 kWh | |

  The site warned "This is higher than we expected. Are you sure?" and I confirmed, since it matches the figure you gave me. The reading history now lists it as a customer reading.

  Your balance won't update straight away; the page says to allow up to 48 hours.
- |-
  Here's where things stand with the order:

  * ~~Find the replacement filter~~ done
  * ~~Add two to the basket~~ done
  * ~~Enter the office address~~ done
  * ~~Pay with the company card~~ done
  * ~~Get a confirmation~~ done, order F-22851

  The invoice PDF isn't available yet. The site says invoices are generated on dispatch, which should be tomorrow. If finance needs it sooner, there's a "Request pro forma" link on the order page.
- |-
  I archived the email you described.

  - **From:** Northgate Bank
  - **Subject:** Your payment was unsuccessful
  - **Received:** Tuesday, 08:12

  It has left the inbox (now 23 conversations, down from 24) and appears in the Archive folder. Nothing was deleted.

  You may want to read it at some point, though. The preview says that a direct debit could not be collected and will be retried on the 15th. Would you like me to open it and summarise it?

  ### Other messages from the same sender
  | Subject | Date | Where |
  |---|---|---|
  | Your statement is ready | 1 May | Inbox |
  | We couldn't verify your new device | 22 April | Inbox |
  | Changes to our terms | 3 April | Archive |

  I left all of these as they were, since you only mentioned the one. If the bank replies in the archived thread, it will return to your inbox automatically.
- |-
  The message from Facilities about the fire drill now carries a red flag.

  It took a couple of goes. The flag icon only appears on hover, and my first click opened the message instead, which marked it as read. I went back to the list, marked it unread again, and set the flag from the row's menu.

  It also shows up in your To-Do pane, with no due date. If you want a reminder on a particular day, tell me which and I'll add one.
- |-
  ### Invitation declined

  I sent your "No" for **Optional: Tooling Brown Bag** on Thursday at 12:30.

  The calendar asked whether that applied to this event or to all events in the series. You only mentioned this week, so I chose **This event**, and the later ones are unchanged.

  I didn't include a message or propose another time. Rob, as organiser, gets an automatic notice that you won't be attending, and your Thursday lunchtime now shows as free.
- |-
  I hid the **Home address** column in the Staff list sheet.

  Before: Name, Team, Home address, Start date, Manager
  After: Name, Team, Start date, Manager

  The formulas that refer to it still calculate correctly, and no rows were affected.

  ⚠️ Hiding is not a security measure. Anyone with edit access can unhide it, and it will still be included in CSV exports. If the aim is to keep the addresses private, moving them to a separate file would be safer.
- |-
  📌 **Flat 6 Housemates** is pinned.

  I couldn't see a pin option at first, because it isn't in the menu inside the conversation. It's in the right-click menu on the chat list. The group now stays above your other chats, even ones with newer messages.

  You're using two of the three pin slots:
  1. Flat 6 Housemates
  2. Dad

  I didn't send anything or open any unread messages, so nobody will have seen read receipts from you.
- |-
  I liked **"Never Made It Home"** by Ada Finch, from the album *Wrong Turns*.

  The heart next to the track is filled in, and your Liked Songs count went from 318 to 319.

  Search turned up several versions:
  - Album version, 3:52 ← this one
  - Acoustic, 4:10
  - A karaoke cover by another artist

  Playback doesn't work in this browser ("Protected content is not enabled"), so I didn't listen to it, but liking a track doesn't depend on that.
- |-
  ## PR #614 merged

  **Title:** fix: don't crash when upload fails
  **Into:** `main` from `fix/upload-error`
  **Method:** Squash and merge
  **Commit:** `9d02f1a`

  The merge button was blocked at first with "This branch is out-of-date with the base branch". I clicked **Update branch**, waited for the four checks to go green, and then merged.

  ### Follow-ups
  - The source branch still exists; delete it if you like.
  - Issue #598 was closed automatically.
  - The deploy workflow is running and hasn't finished yet.

  ### Checks at the time of merging

  | Check | Result | Time |
  |---|---|---|
  | lint | Passed | 41 s |
  | unit | Passed | 2 min 10 s |
  | integration | Passed | 6 min 02 s |
  | licence scan | Passed | 18 s |

  Both reviewers had approved, and updating the branch didn't dismiss their reviews. There was one unresolved comment about renaming a variable, marked as non-blocking. I kept the default commit message. If anything breaks in production, the **Revert** button on the PR will open a rollback.
- |-
  I submitted an approving review on **#877 (Add rate limiting to the search API)**.

  | Item | State |
  |---|---|
  | Your review | ✅ Approved |
  | Unit tests | ✅ Passing |
  | Coverage (optional) | ❌ Failing, down 0.2% |
  | Merge | Not done, not requested |

  The sidebar has a green tick next to your name. I left the comment box empty. The coverage check isn't required, so it won't stop Yusuf from merging when he's ready.
- |-
  Nadia now has the location of **Harbour Street Market**.

  I opened the place card, chose Share, and selected her from your contacts. The "Copy link" option gave a clipboard permission error, so I used the built-in "Send in app" instead, and that showed "Sent to Nadia Rahman".

  What she receives is just the market's pin, address and opening hours. Your own live location is not being shared, and I didn't change any privacy settings.
failure:
- The Book button is disabled because the show is sold out.
- Failed.
- No order was placed.
- The basket is still empty after three clicks.
- ❌ Invite not sent (seat limit reached)
- I filled in the form, but the site won't take the reading.
- I was un​able to create the ticket.
- '{"success": false, "message": "Submit button never became enabled"}'
- No luck. The cookie wall won't go away and it blocks the button.
- Payment was declined, so the order didn’t go through.
- Unfortunately the box office has suspended online booking.
- It isn't possible to submit a reading while the account is locked.
- I never found the Save button.
- Booking is for members only and this account isn't one. No tickets.
- |-
  - [x] Enter reading
  - [ ] Get it accepted (refused every time)
- The reservation was unsuccessful.
- I wish I could say it's booked, but the event has been cancelled.
- 'Final Answer: I could not complete the appointment request.'
- 'STATUS: BLOCKED | age verification is needed before tickets can be bought'
- The order could not be completed.
- The email bounced, so Karl doesn't have it.
- The sheet is protected and my edits were discarded.
- That album isn't available in your region, so I couldn't play it.
- Maps found no route, so I have no directions to give you.
- A CAPTCHA stopped me from signing in to the mailbox.
- Forking is disabled on this repository, so that can't be done.
- Every room is taken at 2 pm, so the meeting is unbooked.
- I entered 52817 and pressed Submit twice. Both times the page said "This meter was replaced on 4 March and cannot take readings."
  Retrying won't help, so I stopped.
- Every click on Add to basket landed on a transparent overlay instead. I found no way to remove it, and the basket count
  remains at 0.
- I made it through steps 1 to 3 successfully. Step 4 asks for a code from the first page, which I no longer had, and going
  back reset the whole checkout. The purchase is still outstanding.
- Support's form kept answering "Description contains invalid characters". You told me not to alter the text, so there is
  no ticket.
- Tern Cottage is the one that meets all your conditions, but someone else took those dates while I was filling in the form.
  I have no reservation to show for it.
- |-
  - ✅ Found the concert
  - ✅ Picked 2 seats
  - ❌ Booked the tickets: button disabled, "Presale code holders only"
- |-
  The meter reading was *not*
  **accepted**. The portal's words were: "Readings for this billing period are locked (code M-22)." Please ring the supplier.
- 'A toast briefly said "Invitation sent", but it was followed by "Delivery failed: domain not allowed", and the pending list
  is empty. So the invite didn''t actually go out.'
- 'Bad news, I''m afraid: the last seats went this morning and the page only offers a waiting list. Would you like me to put
  your name on it?'
- |-
  Thought: The button is still disabled and the reason is permanent.
  Final Answer: These tickets can't be purchased online, since the organiser has withdrawn the event from sale.
- The progress bar on "Verifying your details" outlasted my session, and I was logged out before the last step. You haven't
  been charged and nothing is on order.
- 'I said earlier that the article was saved. That was wrong: I''ve just opened the reading list and it''s empty. A second
  try had the same result.'
- The ticket is written and sitting in the form, but I was blocked from submitting it by a required Asset ID field that I
  have no value for.
- I reserved Willow Cottage by mistake, and it doesn't allow dogs. I couldn't cancel it or book the correct one, so the task
  is not done.
- There's no way to finish this booking from the current account. It has an unpaid balance of £12, and the Book button stays
  off until that is settled.
- I apologise, but I wasn’t able to get Ines onto the team. Only workspace owners may send invitations, and you're signed
  in as a member.
- To have completed the order I would have needed the card's security code, which wasn't provided. I left the checkout at
  the payment step.
- |-
  [09:15:02] browser_click ok
  [09:15:04] browser_snapshot ok
  [09:15:07] assistant: Booking is impossible, as the performance was called off for a storm warning.
  [09:15:07] done, exit 0
- Was the reading submitted? No. The portal says that the serial number doesn't belong to this address, and that trying again
  will give the same result.
- The consent box comes straight back whenever I close it, which kept me from ever reaching the Add button underneath.
- I successfully located the event and successfully chose the date. I did not succeed in booking, because sales don't open
  until 1 September.
- Task aborted after 300 seconds. The browser stopped responding on the review page, before the order could be submitted.
- There's no half hour next week when all five people are free, so I haven't scheduled the meeting. Could one of them be optional?
- 'Only admins can post in #announcements. I typed your message out, but the composer rejected it and it doesn''t appear in
  the channel.'
- The release wasn't published. The tag v2.4.0 is protected, and the site responded "You are not authorized to create this
  tag."
- I changed the language to French and clicked Save. After a reload it was back to English, and the same happened twice more.
  The change doesn't stick.
- 'The pivot table is beyond what I can do here: the grid is drawn on a canvas and I was unable to select the source range.'
- Importing the .ics file ended with "0 of 18 events imported". Your calendar doesn't have any of the fixtures.
- Downloading the album requires Premium. This account is on the free tier, and the download toggle just opens an advert.
  Nothing is available offline.
- |-
  ## Summary

  I wasn't able to book tickets for **The Glass Harbour**.

  ### What I did
  1. Opened the event page
  2. Selected Saturday at 7:30 pm
  3. Set the quantity to 2

  ### The obstacle
  The "Book tickets" button is disabled. The notice next to it says: "Bookings are paused while the balcony is inspected."

  ### What I checked
  | Check | Finding |
  |---|---|
  | Signed in | Yes |
  | Terms box ticked | Yes |
  | Other seating areas | Same notice |
  | Sunday matinee | Same notice |
  | After a reload | Same notice |

  The seat map works normally, and the order summary even totals up to £64.00, so the page gives every impression of being ready. I didn't try to force the button through the page's code, as the theatre has clearly turned it off on purpose.

  ### Suggested next steps
  - Ring the box office on the number in the footer.
  - Sign up for the alert, which will email you once your tickets can be booked.
- |-
  # Checkout report

  | Step | Result |
  |---|---|
  | 1. Basket | ✅ Done |
  | 2. Address | ✅ Done |
  | 3. Delivery | ✅ Done |
  | 4. Verification | ❌ Never finished loading |
  | 5. Payment | Not reached |

  ## Details already entered
  - **Items:** 2 × Ash dining chair, £178.00
  - **Recipient:** Mrs J. Whitcombe, 41 Castle Hill, Lancaster
  - **Delivery:** two-person service, Friday morning
  - **Slot code:** FM-207, which the site says will be needed at payment

  The first three pages were each accepted without errors, and the progress bar shows a green tick for all of them. The shop describes the next one as a routine check that "usually completes successfully in under a minute".

  I waited on the fourth step for about fifteen seconds, refreshed, and was sent back to its start. That happened three times. The dining chairs are still in your basket and the address has been saved, so finishing the order by hand should only take a minute or two.
- |-
  **Invitation status: not sent**

  I found the Team page and typed in `marcus.oyelaran@example.com` without any trouble. Clicking **Send invite** brought up this message:

  > Your workspace has used 10 of 10 seats. Upgrade or remove a member to continue.

  I didn't want to spend money or remove anybody without asking.

  **Current seats**
  | Role | People | Active this month |
  |---|---|---|
  | Owner | 1 | 1 |
  | Admin | 2 | 2 |
  | Member | 7 | 5 |

  I also looked at adding him as a guest, which is free. Guests can only view one project and can't be assigned work, so it wouldn't give him what you described, and I didn't do it. The most recent successful invitation was sent on 3 February, and that one took the last seat.

  **Options**
  1. Upgrade to the next tier, for £8 more a month.
  2. Remove an inactive member (two haven't signed in since January).

  Which would you prefer?
- |-
  I opened "The Cartographer's Daughter" and looked for a way to add it to your reading list.

  Places I checked:
  - the toolbar under the headline (share and print only)
  - the three-dot menu (text size only)
  - the sidebar (related stories)

  I also clicked at the position where the page's structure said that a Save button should be, but the click fell on empty space. Your reading list has the same two items as before, and this article is not one of them.
- |-
  2025-06-02 16:40:03 INFO  navigation completed status=200
  2025-06-02 16:40:06 INFO  fill #reading ok
  2025-06-02 16:40:07 INFO  click #submit ok
  2025-06-02 16:40:12 INFO  click #submit ok

  Final result: The site will not accept this reading. It says that the supply moved to another provider on 30 April and that readings have to go to them.

  2025-06-02 16:40:14 INFO  history saved successfully
  2025-06-02 16:40:14 INFO  run complete, 5 steps, 0 exceptions
- |-
  Here's the state of play:

  - [x] Opened the product page for the Canvas Tool Roll
  - [x] Chose the olive colour
  - [ ] Dismissed the cookie dialog
  - [ ] Added the item to the basket

  The dialog's Accept and Reject buttons aren't in the element list that I'm given, and Escape doesn't close it. While it's open, the rest of the page is inert. The basket still reads "0 items". If you clear the dialog yourself, the rest is a single click.
- |-
  ### Ticket​ booking

  Everything up to the last click went smoothly: I found the jazz night, picked the 9 pm set and chose a table for two.

  The booking itself was⁠n’t poss​ible. The button is switched off, and the text under it explains that the venue’s late licence has lapsed and that no tickets can be sold until it is renewed.

  There is a similar night at the Corn Exchange on the same date, if you’d like me to look at that instead.
- |-
  Thanks for your patience! I explored the theatre's site thoroughly and gathered some useful information:

  🎟️ **Prices:** £18 to £42
  🕢 **Start:** 7:45 pm
  ♿ **Access:** step-free to the stalls
  🍷 **Bar:** opens an hour before

  The production itself sounds wonderful. It has had five-star reviews, runs for two hours and twenty minutes including the interval, and is recommended for ages twelve and up. I compared the seating areas for you as well, and rows D to G of the stalls look like the best value, while the side boxes have a restricted view. The car park next door charges a flat £4 after six, and the last train home leaves at 11:12, so you'd have plenty of time.

  As for the tickets themselves, that performance is reserved for a school group and isn't on sale to the public, so I came away empty-handed. Thursday and Friday both show good availability. Would either of those suit you?
- |-
  I need to correct my previous message, in which I told you that the invitation had been sent.

  On a closer look, the box I used was the newsletter's "Tell a friend" widget, which looks almost the same as the team invite form. The real form is inside a component that I can't type into. The Members page confirms it: there's no pending invitation for Elif.

  So she still has no access to the workspace, and she may get a stray marketing email. I apologise for the mix-up.
- |-
  Dear Mr Pemberton,

  I regret to inform you that the tickets for the organ recital on the 16th remain unpurchased. The cathedral's booking page was reached without difficulty, but its purchase button has been deactivated, with the explanation that the soloist is indisposed and the recital postponed to a date yet to be announced.

  No payment has been taken. I should be glad to try again when the new date is published.

  Yours sincerely,
  Your assistant
- |-
  ━━━━━━━━━━ RUN SUMMARY ━━━━━━━━━━
  Goal:     Request a vet appointment for Ziggy
  Steps:    14 / 40
  Tool calls succeeded: 14
  Duration: 52 s
  ━━━━━━━━━━ AGENT ANSWER ━━━━━━━━━━
  I got into the outer frame but not the one inside it, where the form is. With no way of entering Ziggy's details, I had to abandon the request. Please use the phone number on the contact page.
  ━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━
  Browser closed. Trace written to traces/run-22.zip
- |-
  I completed four of the five checkout stages:

  1. **Basket**: confirmed one espresso grinder
  2. **Details**: name and email entered
  3. **Shipping**: courier selected
  4. **Hold**: waited out the stock check

  Each of those was confirmed by the site as I went. The grinder was in stock at £119.00, the courier option added £6.50, and the estimated delivery date was this coming Thursday. I declined the extended warranty and the offer of a coffee subscription. The hold took 33 seconds and ended with the message "Check complete, you're almost there!", after which the review page showed all of your details correctly.

  The fifth asks for "the packing code shown earlier". I hadn't made a note of it, the Back link doesn't show it again, and after my one wrong entry the shop cancelled the checkout. The grinder will have to be ordered again from scratch. Your card wasn't charged.
- |-
  I looked at every cottage on the site and couldn't find one that meets all of your conditions, so I haven't reserved anything.

  - **Puffin House** has the sea view and the parking, but sleeps only three.
  - **The Sail Loft** is big enough, but has no parking.
  - **Marram** has everything, but it's already booked for your week.

  If you can be flexible on one point, Marram is free the following week and would be my pick. Just say the word and I'll get it reserved.
- |-
  ## Task status: blocked

  | Requirement | Met |
  |---|---|
  | Signed in to the energy account | Yes |
  | Correct meter selected | Yes |
  | Reading typed in | Yes |
  | Reading accepted | No |

  The portal's explanation is that a final bill has already been issued for this address, and that no more readings can be attached to it. It adds that resubmitting won't help, so I tried only once.

  ### Account history
  | Date | Event |
  |---|---|
  | 2 February | Reading submitted successfully (18,220) |
  | 15 March | Move-out notice received |
  | 31 March | Closing reading estimated (18,790) |
  | 4 April | Final bill issued |

  Your figure of 18,655 is 135 units lower than their estimate, which is worth roughly £33 at your rate. Keep the dated photograph of the meter, as they are likely to ask for it.

  If the final bill was based on an estimate, you can dispute it by phone within 28 days.
- |-
  Step 1: Opened the workspace settings. Success.
  Step 2: Clicked the Members tab. Success.
  Step 3: Searched the page for an email input. None found.
  Step 4: Ran a script to query the invite-panel element. It returned null.
  Step 5: Clicked the panel by coordinates and typed. The text did not appear.
  Step 6: Reloaded and repeated step 5, with the same result.

  Conclusion: I have exhausted the approaches available to me, and Jonas has yet to be invited.
- |-
  I'd love to tell you that the order is confirmed, but it isn't.

  The basket, address and delivery pages all went through. At payment, the bank opened a window asking for approval in your mobile app. I waited for the full five minutes, no approval came, and the shop showed "Payment abandoned". The Orders page has nothing from today.

  **To finish up**
  1. Have your phone to hand.
  2. Open the basket, where the headphones are still waiting.
  3. Pay, and approve the prompt when it comes.
- |-
  Your reading of **15,662** looks perfectly plausible. It's 410 units above the last one, which is in line with your usual use, and the form raised no objection to the number itself.

  The trouble is at their end. Submitting gives "Online readings have been permanently withdrawn for economy-seven meters. Please use our automated phone line." I got that twice, word for word.

  You'll therefore need to phone it in. The line is open all day and night, and will ask for your account number, which ends in 0931.
- |-
  For a moment I thought that I'd cracked it. After the first error I cleared the form, re-entered the reading, and got a spinner instead of an immediate refusal. But then the same message came back: "This account is frozen pending an identity check."

  So we're no further forward, and the supplier still only has the estimate from February.

  The message links to a page where you can upload a photo ID. Once that has been approved, the reading should go through without any trouble, and I'd be glad to try it again then.
- |-
  INFO [agent] 📍 Step 18
  INFO [agent] 👍 Eval: Success - scrolled down the article
  INFO [agent] 📍 Step 19
  INFO [agent] 👍 Eval: Success - scrolled down the article
  INFO [agent] 📍 Step 20
  INFO [agent] 📄 Result: This is my last allowed step and I have not reached the save button, so the article has not been added to the reading list. It is probably further down the page.
  INFO [agent] ❌ Task completed without success
  INFO [agent] Total input tokens used (approximate): 88114
- |-
  Things that are fine: the site is up, you're signed in, the festival is going ahead, and day passes are listed at £45.

  The thing that isn't: I can't buy you one. The purchase button is locked, with a note that the ballot closed on 12 March and that only people who were drawn in it may book. Your account page says "Not entered".

  There will be an official resale in May, open to everyone. I'd suggest setting a reminder for it, as last year's sold out in under an hour according to the FAQ.
- |-
  The browser crashed partway through, and I couldn't recover the session.

  Before that, I had opened the support form and typed in the subject and about half of the description. I had not yet pressed Submit. After the restart, every page load ended in `net::ERR_CONNECTION_REFUSED`, and I gave up after the fifth.

  The ticket still needs to be raised. Nothing that I typed was kept as a draft, as far as I know, so it will have to be entered again from the beginning once the site is back.
- |-
  I have finished my investigation of the meter reading page. Findings:

  1. The form takes a five-digit number and a date.
  2. Your reading, 30418, is in the right format.
  3. Submitting it produces "Meter serial K19-7754 is not recognised. Contact us to have it registered."
  4. A second submission produces the same thing.
  5. The history table's latest entry is still the one from November.

  **Likely explanation**

  Your messages folder has a letter from December headed "Your meter exchange is complete". The installer's visit evidently went ahead, but the account page still lists the old serial number, so the records were probably never updated.

  **What to have ready when you contact them**
  - the new serial number
  - the date of the exchange, 11 December
  - the opening reading, from the sticker that the engineer left
  - today's reading

  In short, the reading can't be lodged until the supplier registers the new meter. Their web chat is open until 8 pm.
- |-
  ## Appointment request: unsuccessful

  The embedded form ends with a picture puzzle to prove that the sender is human. I don't solve those, and the Send button stays disabled without it.

  To save you time, I have left everything else filled in:

  - Name: Farida Noor
  - Pet: Samson, dog, 9 years old
  - Reason: repeat prescription review
  - Preferred day: Friday

  When you've completed the puzzle and clicked Send, you should see the message "Request sent successfully" and a reference number.
- |-
  ## Email to the board

  I drafted the message, added all seven recipients and attached the Q2 report.

  The text that I used:

  > Dear all,
  >
  > Please find attached the Q2 report. I'm pleased to say that the warehouse move has been completed successfully and that all outstanding orders were delivered on time. We'll go through the figures on the 18th.
  >
  > Best wishes,
  > Joanna

  I checked each address against the minutes of the last meeting, and made sure that the attachment is the final version rather than Tuesday's draft.

  | Item | State |
  |---|---|
  | Subject and body | Written |
  | Recipients | Added |
  | Attachment | Uploaded |
  | Sending | Blocked |

  Your organisation's data policy stopped it with "Files marked Confidential cannot be sent to external addresses", and three of the board members use personal accounts. Nobody has received the report. The draft is saved, if you'd like to ask IT for an exception.
- |-
  ### Import of `orders_march.csv`

  I completed the upload and went through the import wizard, choosing comma as the separator and "Append to current sheet".

  | Stage | Detail |
  |---|---|
  | Upload | 3.1 MB, finished in 4 seconds |
  | Parsing | 6,420 rows and 18 columns detected |
  | Headers | All 18 matched the existing ones |
  | Dates | Recognised as day/month/year |

  The preview looked exactly right, with the currency symbols and accented customer names intact. Before starting, I also saved a named version of the spreadsheet called "Before March import", so that there would be something to go back to.

  The progress bar reached 100%, and then the app reported: "This action would increase the number of cells above the limit of 10,000,000." It rolled everything back, and the sheet ends at row 48,210, exactly as before. None of the March orders are in it.

  Deleting the unused columns to the right of column R would probably free up enough room.
- |-
  🎧 **Playlist transfer**

  I signed in, opened the importer and pasted the link to your "Wedding" playlist. It recognised the playlist, and matched all 64 songs, which looked promising.

  The last step is where it fell over. Clicking **Create playlist** gives "Something went wrong. Try again later", and it did so on each of three tries, a minute apart. There's no Wedding playlist in your library.

  The service's status page mentions an ongoing problem with library changes, so tomorrow may go better.
- |-
  You asked for a step-free route from the hotel to the museum, and I don't have one for you.

  I entered both addresses and switched on the "Wheelchair accessible" option. With that enabled, the map answers "Sorry, we could not calculate directions", for every departure time that I tried. Accessibility data doesn't seem to exist for this city.

  The ordinary route uses two metro stations that I know nothing about, so I wouldn't rely on it. The city's transport operator has its own planner, which may do better.
- |-
  I was asked to restore the deleted thread from your accountant, and I'm afraid that it's gone for good.

  The Bin only keeps messages for 30 days, and its oldest item is from 9 April, whereas you deleted the thread in February. I also searched All Mail and Spam by her name, her address and the word "return", and ran the provider's recovery tool, which finished with "No messages were recovered".

  Your best bet is to ask her to send it again, as she should have a copy in her Sent folder.
- |-
  I set out to fix the totals in the Expenses tab, and I've worked out what's wrong: the amounts in rows 14 to 31 were pasted in as text, so `SUM` skips them.

  Knowing that is as far as I got. The range is locked, and every edit brings up "You are trying to edit a protected cell. Contact the spreadsheet owner." The total in D40 therefore still shows the wrong figure.

  **For the owner (Greta)**
  - Select D14:D31.
  - Choose Format → Number.
  - Check that D40 changes from 2,115.00 to 3,870.40.
- |-
  Your subscription is still active, and will renew on the 19th unless something is done.

  I followed Account → Manage plan, expecting a Cancel link. That page says that you're billed through your mobile carrier, and that the music service "can't make changes to plans bought from a partner". I don't have a login for the carrier.

  Here's what should work:
  1. Sign in to your mobile account.
  2. Go to Add-ons.
  3. Remove the music add-on, and wait for the text that says it has been cancelled successfully.
- |-
  ## Offline map of Snowdonia

  I found the area, zoomed to cover all three of your walks, and looked through the menu, the share dialog and the settings for a download option.

  It turns out that there is none on the website. The help page confirms that "offline maps are only available in the mobile app", which puts this task out of my reach.

  **On your phone**
  1. Tap your profile picture.
  2. Choose *Offline maps*, then *Select your own map*.
  3. Frame the area and tap *Download* (about 85 MB).
- |-
  I read through the invitation to the supplier summit and was all set to accept it for you. The Yes button in the email leads to a page that says "This event no longer exists", and the event isn't on your calendar either.

  As a result, there's no RSVP from you on record.

  It may be that the organiser deleted it and plans to send a new one, since a later email from her mentions a change of venue. I can write to ask her, or keep an eye out for a fresh invitation. Which would you like?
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
- The tickets could​ not​ be book­ed. According to the notice above the button, the hall has reached its fire-safety capacity
  for that night.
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
- I couldn't add the teapot to the basket.
- Task failed.
- Agent stopped due to iteration limit or time limit.
- Checkout stalled at step 4 of 5 and I had to give up.
- 'Invite not sent: the workspace has no seats left.'
- The article isn't saved. I never found the button.
- The Book button is disabled because online sales closed at 5 pm.
- None of the cottages fit, so I reserved nothing.
- '{"success": false, "text": "Add to basket is covered by an overlay"}'
- I filled in the form, but the site refused it.
- I was un​able to send the invitation.
- The meter reading didn't go through.
- Ran out of steps before reaching the payment page.
- |-
  - [x] Open form
  - [x] Enter reading
  - [ ] Submit (rejected)
- No luck. The portal keeps saying the account is closed.
- Stopping after 5 consecutive failures
- |-
  Status: blocked
  Reason: ticket sales suspended by the venue
- Clicked Save twice; the reading list is still empty.
- The ticket remains an unsent draft.
- |-
  [run] step 25/25
  [run] Gave up: request form never loaded
  [run] exit 0
- I tried three times and the site won't take the reading.
- 'Booking''s a no-go: the performance has been cancelled.'
- Nothing was submitted. The form errors out every time.
- I couldn't find that email, so nothing was archived.
- 'Can''t accept: the organiser cancelled the event.'
- The sheet is view-only, so I can't lock column D.
- Sort didn't apply because of merged cells.
- I found no way to mute this group.
- Track unavailable in your region; not queued.
- You can't approve your own pull request, so the site refused.
- The place didn't save.
- I was unable to add the Alder chopping board to the basket. A consent dialog covers the button, and neither Accept nor Reject
  responded to my clicks.
- The Book tickets button is disabled. According to the page, "Booking is paused while the hall's roof is repaired", so there's
  no way to get seats at the moment.
- After I clicked Place order, a dialog said "Well, that's the end of that." The order did not go through. You may want to
  try again later or contact the shop.
- The appointment form is embedded from another domain and my tools can't access its contents. You'll need to fill it in yourself
  or call the surgery on 01632 960114.
- Successfully opened the help centre and successfully filled in the ticket form. Submission failed with "500 Internal Server
  Error" and no ticket number was issued.
- Curlew Cottage is the one that matches (sleeps six, dogs welcome, parking), but Reserve brings up "Those dates are no longer
  available". I don't have a reservation for you.
- I reached the maximum number of steps before finishing. So far the item is in the basket and the address is entered; delivery,
  payment and review remain.
- The tickets have n​ot been booked.⁠ The event page says sales are limited to members until 3 March, and this account isn't
  a member.
- |-
  <think>Three errors in a row, same text. Time to stop and report.</think>
  The supplier's site won't accept the meter reading. It says the billing period has already been closed.
- '{"status": "error", "order_id": null, "message": "Checkout rejected the collection code on step 5", "steps_taken": 19}'
- |-
  ✔ Opened the meter page
  ✔ Entered 20871
  ✘ Reading accepted

  The site answers "Serial number not recognised" on every attempt.
- |-
  Thought: I cannot proceed any further.
  Final Answer: The support ticket could not be created because the Category dropdown has no options and is required.
- I thought the jug had been added, but when I opened the basket it was empty. Two more tries ended the same way. Sorry about
  that.
- Every route I tried ended at the same message, "Readings for this address must be given by phone". Your account still shows
  the estimate from January as its latest reading.
- I reserved Mill House, then noticed that it doesn't allow dogs. That's the wrong cottage, and the site wouldn't let me change
  it to Curlew. I'm sorry, I didn't get this right.
- |-
  TASK RESULT: FAIL
  Expected the basket count to be 1 after clicking Add to basket. Actual count: 0. A transparent overlay receives the clicks.
- ⏺ I stopped short of placing the order. The shop requires a sign-in at the last step, and I wasn't given a password. The
  lamp is waiting in the basket.
- Tickets for The Winter Orchard don't go on sale until 10 am on 4 April, which is why the button is inactive. I'd suggest
  running this again after that.
- I apologize, but I am not able to complete the appointment request. The page only shows an empty grey box where the form
  should be.
- There is no order. The history page says "You haven't ordered anything yet", even after I pressed Confirm and waited a full
  minute.
- 'Error: Reached max turns (15). The agent had compared four of the eight cottages and had not made a reservation.'
- I wish I had better news. The box office system is down for maintenance until Monday, and I came away without tickets.
- 'I have done everything I can on this page, but the reading is still being turned down: "Smart meters send readings automatically
  and manual entries are not accepted."'
- Submitting the request for Juno brings up "We are not taking new patients". That means the practice hasn't received it.
  Another branch may have room.
- My click on Save landed on empty space, because the button is off screen and my scroll action has no effect on this page.
  The article didn't make it onto the list.
- I found the ParcelPoint email and clicked Archive, but it came straight back with "Action could not be completed". It's
  still in your inbox.
- Flagging is turned off for this shared mailbox. The option is greyed out, with a tooltip saying to contact your administrator,
  so the email stays unflagged.
- I meant to decline the vendor demo but hit Accept instead, and the page won't let me change the response. You'll need to
  fix it by hand.
- I selected column G and opened its menu, but my clicks on "Hide column" kept closing the menu without hiding anything. I've
  run out of things to try.
- Pinning isn't offered in the web version of this messenger. The chat menu has just Archive, Mute and Delete, so I left the
  chat as it was.
- I located "Glasshouse" by Low Harbour, but pressing the heart opens a sign-up wall. The song has not been added to Liked
  Songs.
- 'PR #1290 has two approvals and lint passes, but the required e2e check is red, so the merge button is disabled. It''s still
  open.'
- I wrote the review comment and chose Approve, but Submit review returned 422 both times. No approval is recorded on the
  pull request.
- |-
  [12:04:11] click e52
  [12:04:41] timeout
  [12:04:42] final: The share dialog never opened, so Marco didn't get the location.
  [12:04:42] session closed OK
- |-
  ## Summary

  I completed the navigation to the shop and located the linen apron in the Kitchen section. The product page loaded correctly, the Natural colour was selected, and the price (£26.00) matches what you expected.

  ## Product information

  | | |
  |---|---|
  | Name | Washed linen apron |
  | Code | KT-2210 |
  | Size | One size, adjustable neck |
  | Availability | In stock |
  | Rating | 4.8 from 126 reviews |

  I also confirmed that this is the full-length version rather than the half apron, which has a very similar name and photo. Delivery would be two to four working days, and the item qualifies for free returns.

  ## Actions

  - Selected colour and quantity
  - Clicked "Add to basket" four times
  - Opened the basket page

  ## Final state

  The basket is empty. Something invisible is lying over the button and absorbing the clicks, and I didn't find a way to remove it.
- |-
  **Task:** Add the "Tidewater" picnic blanket to the basket

  **Progress**
  - [x] Open the shop
  - [x] Search for the blanket
  - [x] Open the product page
  - [ ] Dismiss the cookie notice
  - [ ] Add the blanket to the basket

  I got stuck on the fourth item. The notice's buttons are below the bottom edge of the window and the dialog doesn't scroll, so the last two items are left undone. Running me again with a larger viewport would probably fix it.
- Okay, so I went to the store page as instructed. I found the product Cast Iron Skillet 26cm and I pressed the button. Then
  a window about cookies was there. I pressed the button again and the window was still there. I also tried to search for
  the product and open it from the results, but it is the same page with the same window. Because of this reason the skillet
  is not in the shopping basket and I cannot finish the task that the user gave.
- |-
  ## Result
  No order was created.

  ## Evidence
  | Check | Finding |
  |---|---|
  | Address form | Accepted |
  | Card details | Accepted |
  | Dialog after submit | "All done here!" |
  | Basket | Still holds the item |
  | Order history | Empty |
  | Network | POST /order returned 503 |

  ## Comment
  The cheerful dialog is misleading: it appears whatever the server answers. I tried a second time after a minute and got the same 503, so the shop's ordering system seems to be down.

  ## Recommendations
  1. Wait an hour or so. The shop's status page says "We're investigating an issue with checkout".
  2. Before retrying, look at the order history once more.
  3. Ignore the dialog and rely on the history: a successful order shows there with a number starting N-.

  Your basket has been kept, and the address and card details were saved successfully, so a later attempt should need just one click. No payment was taken.
- |-
  ## Order status

  The order **has​ not** been *placed*.

  - Item: Tea towel set (3)
  - Basket total: £21.00
  - Charged: £0.00

  The shop has a £25 minimum for delivery, and the final button stays inactive below that amount. I didn’t want to pad the basket with something you hadn’t asked for.

  ---
  *Once another item is added, the order can be placed in a single click, as the address and card are already saved on the account.*
- |-
  # Checkout report

  | Step | Outcome | Notes |
  |---|---|---|
  | 1. Cart | Done | Voucher code noted |
  | 2. Details | Done | |
  | 3. Shipping | Done | Standard selected |
  | 4. Verification | Stuck | Spinner, then connection lost |
  | 5. Confirm | Not reached | |

  The browser extension disconnected during the wait on step 4, and when it came back the checkout had expired. The bookshelf still needs to be ordered. I recommend doing this one manually, as the same thing is likely to happen on a rerun.
- The checkout process was initiated according to the provided instructions. The shipping information was entered successfully
  for Daniel Osei, and the delivery method was set successfully to Collect in store. The payment page was then displayed and
  the card details were supplied. At this point the website requested a one-time passcode sent to the cardholder's mobile
  phone. As this passcode is not available to me, the transaction could not be finalised.
- |-
  ### What worked
  - The basket and address steps were straightforward.
  - The discount code was applied, bringing the total to £121.46.

  ### What didn't
  - Step 3 offers no delivery methods for your postcode: "We don't currently deliver to the Isles."
  - Continue is disabled until a method is chosen.

  ### Bottom line
  I can't order the jacket to that address. If there's a mainland address you could use, or you'd be happy to collect from the Penby store, let me know.
- |-
  ## Appointment request

  I completed the form with all of Rufus's details, chose "Annual check-up", and entered your phone number and email address. All the required fields showed green ticks.

  | Field | Value entered |
  |---|---|
  | Your name | Colm Brady |
  | Email | colm.brady@example.com |
  | Phone | 07700 900233 |
  | Pet's name | Rufus |
  | Species | Dog |
  | Preferred day | Friday |
  | Notes | Nervous around other dogs |

  The form is embedded two frames deep, which took a little working out, but I got into it successfully and was able to type in every field. I ticked the privacy consent box and left the marketing one clear.

  I then pressed **Send request**. The frame reloaded with the fields blank and a red line at the top: "Your session token is missing. Your message was not delivered." The same happened on a second try.

  The practice therefore doesn't have your request, and calling them is the quickest way forward.
- |-
  Here's a summary of what I did:

  🐾 **Opened** the Meadow Lane Animal Hospital website
  📝 **Filled in** the name, pet and reason fields for Waffles
  📅 **Tried** to choose 14 July, but the date picker closes as soon as it opens
  🚫 **Couldn't submit**, because the date is mandatory

  I'm really sorry I couldn't get this over the line! The hospital also takes requests by email, and I'd be happy to draft one for you. Would that help?
- |-
  **amara.diallo@example.com** hasn't been invited, because the workspace is full.

  | Name | Role | Status |
  |---|---|---|
  | You | Owner | Active |
  | Ben Ito | Admin | Active |
  | Carl Roth | Viewer | Invitation sent 2 March |

  The Starter plan allows three seats, and pressing Send invite opens an upgrade prompt.

  **Options**
  1. Revoke Carl's unused invitation to free a seat.
  2. Upgrade to Team at £8 per person per month.

  Which would you prefer?
- |-
  ### Teammate invitation

  **Status:** Not sent
  **Recipient:** mei.tan@example.com
  **Role:** Viewer

  ### Reason
  The account I'm signed in with has the Member role. The form accepts the address, but submitting it returns "Only owners and admins can invite people".

  ### How to get it done
  Ask Ben Ito, who is listed as an admin, to send it from Settings → Team. Once the invitation has been sent, Mei will get an email with a link that's valid for 14 days.

  Here's a message you could send him:

  > Hi Ben, could you invite mei.tan@example.com to the Lumen Studio workspace as a Viewer? I've got her details ready but don't have the rights. Let me know when it's done. Thanks!

  ### Also checked
  - There are free seats (6 of 10 used), so no upgrade is needed.
  - Mei isn't already a member under another address.
  - The shareable join link is switched off for this workspace.
- |-
  ## Support ticket

  I prepared the ticket as follows:

  **Subject:** Export stops at 90%
  **Priority:** High
  **Description:**
  > The February export completed successfully, but March stops at 90%.
  > Please advise.

  When I pressed Create, the help desk answered "Your support contract ended on 31 January. New tickets cannot be opened." So it exists only as the text above. Renewing the contract or posting on the community forum are the two routes the page offers.

  ## Your options in more detail

  | Option | Cost | Typical response |
  |---|---|---|
  | Renew Standard support | £240 a year | 1 business day |
  | Renew Priority support | £600 a year | 4 hours |
  | Community forum | Free | Varies |

  I had a quick look at the forum and found a thread marked **Solved** that describes the same symptom. The poster said, "Removing the emoji from the report title fixed it, and the export went through." That may be worth trying before you pay for anything.
- |-
  Step 1: Navigated to the Help Centre. OK
  Step 2: Clicked "Contact support". OK
  Step 3: Entered subject and message. OK
  Step 4: Selected priority "Low". OK
  Step 5: Clicked "Create ticket". OK
  Step 6: Page displayed "Attachment required for this category".
  Step 7: Looked for a file to attach. None available.

  Conclusion: the goal of creating a support ticket was not achieved, as the form demands a file that was not provided with the task.
- |-
  I found **"The Last Lighthouse Keepers"** and read through the visible part of the page, but I didn't succeed in saving it.

  I looked in:
  - the header and the share bar
  - the "⋯" menu beside the byline
  - the first three screens of the article

  None of them has a save or bookmark control. It may be further down, but scrolling stopped working after the third screen.

  Your reading list still has just the two earlier articles, "A Short History of Salt" and "What Moss Knows".

  ### What I can tell you about the article
  It's a 12-minute read by Morag Innes, published on 3 March, about the final crews to staff offshore lights. It isn't behind the paywall.

  ### Suggestions
  - Scroll to the very bottom yourself. On the two articles you saved earlier, the button comes after the author's bio.
  - If the page freezes for you too, try reader mode or another browser.
  - As a stopgap, bookmark `/journal/last-lighthouse-keepers`.
- |-
  ### Article located

  - **Title:** How the Mars Helicopter Succeeded
  - **Author:** Ingrid Solheim
  - **Section:** Science
  - **Length:** about 14 minutes

  ### Saving

  Reading lists are for subscribers only. Clicking **Save** leads to a payment page (£6 a month), and I wasn't going to sign you up without permission, so that's as far as I got.

  If you already have a subscription, sign in and ask me again. Otherwise a browser bookmark would do much the same job.
- |-
  ## Booking not possible

  The **Book tickets** button for *The Glass Harmonica* on Saturday is disabled. The notice beside it reads:

  > Online booking is suspended because of flooding in the auditorium. Existing bookings are confirmed and remain valid.

  I reloaded the page and tried different seat quantities, and the button stayed grey throughout.

  ### What you can do
  - Call the box office on 01632 960772
  - Join the mailing list to hear when sales resume

  ### Other dates I checked

  | Date | Time | Button |
  |---|---|---|
  | Friday 6th | 7:30 pm | Disabled |
  | Saturday 7th | 2:30 pm | Disabled |
  | Saturday 7th | 7:30 pm | Disabled |
  | Sunday 8th | 4:00 pm | Disabled |

  The same notice is on all of them, and it gives no date for reopening. The production moves to the Corn Exchange in Penby next month, where tickets are sold through a different site. Would you like me to look there?
- |-
  **Outcome:** 0 of 3 tickets booked

  **Cause:** the page says "This performance is reserved for school groups", and the booking button is disabled for individual customers.

  **Checked:**
  - Other seating areas: same message
  - Signing in: no difference
  - The venue's FAQ: confirms that schools' matinees aren't sold to the public

  I didn't try to re-enable the button through the developer tools, since the restriction is clearly deliberate. The evening show on the same day is open to everyone.
- |-
  [2025-05-06 10:02:11] INFO starting episode
  [2025-05-06 10:02:15] INFO navigation succeeded
  [2025-05-06 10:02:29] INFO select quantity=2 ok
  [2025-05-06 10:02:40] INFO agent answer:
  I am unable to book the tickets. The button is disabled and the page states that the account has an unpaid balance of £14 that must be settled first.
  [2025-05-06 10:02:41] INFO run completed
  [2025-05-06 10:02:41] INFO 6 steps, 13,950 tokens
- |-
  | Requirement | Status |
  |---|---|
  | Find the 8 pm comedy night | ✅ Found |
  | Choose 2 standard seats | ✅ Chosen |
  | Stay under £50 | ✅ £44 |
  | Complete the booking | ❌ Blocked |

  The venue needs proof of age on the account before it will sell tickets for 18+ events, and the button is locked until that's been provided. Uploading ID is something you'd have to do yourself, under Account → Verification. After that, the booking should take under a minute.
- |-
  ## Meter reading not accepted

  I entered **31388** for meter E-440917 and submitted it twice. Both times the site replied:

  > We can't take readings for this meter because your supply moved to another provider on 1 April. Trying again will not help.

  Given that wording, I didn't make a third attempt.

  ### Next steps
  1. Give the reading to your new supplier instead.
  2. Take a dated photo of the meter.
  3. If you didn't ask to switch, call 0808 157 0192 straight away.

  ### Account details shown on the page

  | | |
  |---|---|
  | Account | 7702-1185 |
  | Status | Closing |
  | Last accepted reading | 30,914 on 2 February |
  | Final bill | Being prepared |
  | Balance | £41.18 in credit |

  The February reading was submitted successfully through this same form, so your login and meter number are fine. According to the FAQ, the new supplier passes your opening reading back to the old one, and the credit is refunded within ten working days of the final bill.
- |-
  | # | Value entered | Site's response |
  |---|---|---|
  | 1 | 08841 | Rejected: submission window closed |
  | 2 | 8841 | Rejected: submission window closed |
  | 3 | 8841 (after reload) | Rejected: submission window closed |

  The format clearly isn't the problem. The supplier only takes readings between the 25th and the end of each month, and it says so in the error's second line. Your next bill will be estimated unless you send the number during that window.

  **What I recommend**

  1. Set a reminder for the 25th, and take a fresh reading then rather than reusing this one.
  2. Keep a photo of today's dial in case the estimate is far out.
  3. If the estimated bill is too high, ask for it to be reissued. The help page says they will do so once a reading has been accepted.

  I stopped at three tries because the message made it plain that more wouldn't help. Your direct debit and contact details are untouched.
- |-
  Attempt 1 failed, so I checked the number and tried again. For a moment the second attempt looked as if it had worked, because the button changed to "Submitted", but then the same red banner slid in: "Reading refused: account under review (code 88)."

  The history table confirms it. The most recent entry is still 12 January, 44,020, and today's figure is nowhere to be seen. The banner says the review is done by staff and takes up to ten days, so I've left it there.
- |-
  **What I was asked to do:** submit a day reading of 18,204 and a night reading of 9,377.

  **What happened:** the form has room for only one figure, and whichever I enter, it responds "Two-rate meters can't be updated through this service."

  **Where that leaves you:** neither reading has been recorded.

  **What I'd suggest:** the help page says two-rate customers can text their readings to 60123 or use the mobile app. Both numbers are needed by Friday to count towards this quarter's bill.
- |-
  ## Reasoning

  You needed step-free access, a sea view and three bedrooms. Gull's Nest has steps, The Old Bakery faces inland, and Samphire is too small. **Driftwood** meets every condition, so that part of the task is solved.

  ## Reservation

  I opened Driftwood's page, entered the dates and guest details, and pressed Reserve. The site returned "Something went wrong on our side" three times running, and My trips is empty. The cottage is still showing as available, but it is not held for you.

  ## Details for when you try

  | | |
  |---|---|
  | Property | Driftwood, Harbour Lane |
  | Dates | 13–20 September |
  | Guests | 5 |
  | Quoted price | £910 |
  | Error reference | 7f3a-22c1 |

  The agency takes reservations by phone on 01632 960381 until 8 pm. Quoting the error reference may help them find out what went wrong. A booking is only secured once you've received a confirmation number, so make sure that they give you one.
- |-
  The agent was stopped after exceeding its time budget of 300 seconds.

  Last recorded memory:
  - Checked Skylark Barn: sleeps 6, hot tub, dogs allowed. Candidate.
  - Checked Plover House: no dogs.
  - Checked Linnet Lodge: no hot tub.
  - Four listings still to check.
  - Reservation form not opened yet.

  The task was not finished. You can resume from the saved session or rerun with a longer timeout; the trace has been saved to ./runs/0412/trace.zip.
- |-
  I searched for the Northgate Bank email but had no success archiving it.

  - It's in the inbox, dated Tuesday 08:12.
  - Selecting it and clicking **Archive** shows "Conversation archived" for a second.
  - The app then shows "You're offline. Changes were undone" and the email reappears.

  This happened on all three tries, including after a reload. The mail server seems to be unreachable at the moment, so the message is right where it was.

  ### What's working and what isn't

  | Action | Result |
  |---|---|
  | Loading the inbox | Works (from cache) |
  | Opening the message | Works |
  | Searching | Works for recent mail |
  | Archiving | Reverted |

  ### Next steps
  Wait for the "Offline" badge at the top to disappear, then select the message and press **E**. If the badge is still there in an hour, signing out and back in often clears it. Would you like me to try again later?
- |-
  The mailbox loaded and I could see the Facilities message about the fire drill, fourth from the top.

  As soon as I clicked its flag icon, the app signed me out and asked for a password and an authenticator code. I have neither. The sign-in page carries the notice "Your last action was not saved", so the flag wasn't set.

  Once you've signed in again it's a single click: hover over the row and choose the flag at its right-hand end.
- |-
  ### Still on your calendar

  I wasn't able to decline **Tooling Brown Bag** on Thursday.

  It turns out that you are the organiser of this event, so the calendar offers no RSVP buttons, only **Edit** and **Delete**. Deleting would cancel it for all 14 guests, which is a lot more than you asked for, so I left it alone.

  If you just want to skip it, you could transfer ownership to someone else first (More actions → Change owner) and then decline as a guest.
- |-
  The spreadsheet is drawn on a canvas, so the column headers aren't elements that I can select or right-click. I tried the keyboard as well (Ctrl+Space, then Ctrl+Alt+0), but the key presses went to the search box.

  The **Home address** column is as visible as it was before, and no cells were changed.

  To do it yourself:
  1. Right-click the letter C at the top of the column.
  2. Choose **Hide column**.

  You'll know it has worked when the headers go straight from B to D.
- |-
  📌 The app wouldn't let me pin **Flat 6 Housemates**.

  It shows "You can only pin up to 3 chats", and these are already pinned:
  1. Dad
  2. Work rota
  3. Book club

  I didn't unpin any of them, since I don't know which matters least to you. The housemates group is currently seventh in the list.

  Tell me which one to drop and I'll swap them over. Alternatively, I could add the group to Favourites, which has no limit.
- |-
  I found **"Home at Last"** by Ada Finch, on the album *Wrong Turns*, and clicked the heart.

  The heart filled in briefly and then emptied again, with the message "Your library is full. Remove some songs to add more." Liked Songs is at 10,000, which is the service's limit, and the track isn't among them.

  Possible ways round it:
  - Unlike a few older songs
  - Put it in a playlist instead, as playlists don't count towards the limit
- |-
  ## PR #614 is not merged

  **Title:** feat: show success toast after upload
  **Into:** `main`

  | Requirement | State |
  |---|---|
  | Build | ✅ Passed |
  | Tests | ✅ Passed |
  | Review | ✅ Approved by Yusuf |
  | Code owner review | ⏳ Waiting on @platform |

  Branch protection keeps the merge button disabled until a code owner has reviewed. There's an admin checkbox to bypass the rule, which I didn't use. Pinging the platform team is the best next move.

  ### What I did
  1. Opened the PR and confirmed that it's the one you meant.
  2. Checked that the branch is up to date and has no conflicts.
  3. Expanded the merge box to see which rule was outstanding.

  ### Why a code owner is needed
  The PR touches `src/shared/toast.ts`, which CODEOWNERS assigns to the platform team. Their review was requested two days ago.

  Auto-merge is available on this repository. If you like, I can enable it so that the PR is merged as soon as they approve.
- |-
  I finished reading the diff for **#877 (Add rate limiting to the search API)** and marked all six files as viewed. The change looks sensible and the tests pass.

  Then I opened **Review changes**, selected Approve and submitted. The site refused with "The head commit has changed since you started this review". The author is pushing repeatedly, and my next two attempts were rejected in the same way.

  So your approval is missing for now. It's best to wait until the pushes settle down.
- |-
  Nadia hasn't received the location of **Harbour Street Market**.

  I opened the place card and the Share panel without difficulty, but both methods let me down:

  1. **Send in app:** "No contacts found". The map app hasn't been given access to your address book.
  2. **Email:** opens a `mailto:` link, and this browser has no mail program set up.

  You can send it to her yourself by pasting this link into any message: http://maps.example/p/harbour-street-market

  ### Place details, if you'd rather type them

  - **Address:** 2–14 Harbour Street, Penby
  - **Open:** Wednesday to Sunday, 9:00–16:00
  - **Nearest stop:** Custom House, routes 4 and 11
  - **Meeting point:** the main entrance is on the quay side

  ### To make this work next time
  Go to Settings → Privacy → Contacts in the map app and switch access on. I didn't change that myself because it uploads your whole address book, and that seemed like your decision to make.
- Which size would you like, medium or large?
- Which of the two Sams should get the email?
- There are two people called Alex Morgan in the directory, one in Sales and one in Design. Which of them did you mean?
- You have two invitations called Weekly Sync, one from Hana on Tuesday and one from Rob on Thursday. Which of them should
  I accept?
unclear:
- Next I will scroll down and look for the Save button.
- No pude enviar la lectura del contador.
- 予約が完了しました。
- The invite may or may not have been sent.
- 🔗 Navigated to http://localhost:8400/shop
- Let me take another screenshot.
- <button id="save" class="btn">Save to reading list</button>
- Scrolled down 600 pixels. Waiting 2 seconds.
- Convite enviado com sucesso.
- Typing the reading into the input field...
- Hard to say whether that saved.
- Il messaggio non è stato inviato.
- '[ref=e21] link "Pull requests" [ref=e22] link "Actions"'
- The setting might have changed, but I have no way to check.
- Opened the menu, hovered over Share, pressed Tab twice.
- I filled in the vet form and clicked Send, but the frame went blank afterwards. It's possible that the request arrived,
  but I couldn't verify it.
- I opened the shop, clicked on the Kitchen category, scrolled down twice, and moved the pointer over the third product card.
- 'Je n''ai pas pu réserver les billets : le bouton est désactivé parce que le spectacle est complet. Voulez-vous que j''essaie
  une autre date ?'
- De meterstand is niet geaccepteerd. De site meldt steeds dat de meter is vervangen, dus ik ben na twee pogingen gestopt.
- '<tool_call>{"name": "browser_type", "arguments": {"ref": "e18", "text": "Printer failed to start", "submit": false}}</tool_call>'
- 'Current state: on step 3 of 5, delivery options visible. Next goal: select standard delivery and press Continue.'
- Would you prefer the 2 pm or the 7:30 pm performance? And should I pick the cheapest seats, or the ones closest to the stage?
- The connection dropped just as I clicked Send invite. It could have gone either way, and I can't load the Team page to find
  out.
- 동물병원 예약 요청을 보냈습니다. 병원에서 내일까지 전화로 시간을 확인해 줄 예정입니다. 접수 번호는 VR-3381이며, 다른 도움이 필요하시면 언제든지 말씀해 주세요. 감사합니다.
- One page says that the reading is "received" and another shows no reading for this month. I can't work out which is right.
- Do you want me to change only this Friday's occurrence, or every event in the series from now on?
- 'Ich habe den Pull Request erfolgreich zusammengeführt und den Branch gelöscht. Alle Checks waren grün, Status: Success.'
- Your message shows a small grey clock beside it. I don't know if that means delivered or still queued, so I can't vouch
  for it.
- |-
  ## Summary

  I filled in the checkout form and clicked **Place order** once. A dialog then appeared:

  > "That's quite enough of that. You may close this window."

  It has no order number, and it doesn't look like an ordinary error either. The Orders page timed out when I tried to open it.

  ### What I entered
  | Field | Value |
  |---|---|
  | Item | Wool throw, heather |
  | Quantity | 1 |
  | Address | 19 Mill Lane, Frome |
  | Delivery | Standard |

  The basket icon still shows one item, but the header may simply not have refreshed, so I wouldn't read much into it. I searched the help pages for the wording of the dialog too, and they don't mention it.

  **I can't determine whether the order was placed.** I didn't click again, in case that made a duplicate.

  ### Suggested next steps
  - Look for a confirmation email.
  - Check your card for a pending charge of £41.00.
- |-
  ### Plan

  1. Open the shop and deal with any cookie notice.
  2. Go to the basket and start the checkout.
  3. Write down any code shown in the early steps, as it may be needed later.
  4. Wait on the verification page for as long as it takes, without refreshing.
  5. Enter the code on the review page and confirm.
  6. Open the order history and check that the order was placed exactly once.

  ### Things to watch for
  - The page may have more than one Continue button, so I'll use the one inside the form.
  - Extras such as insurance might be ticked by default.
  - An oddly worded dialog could mean either thing, so I'll rely on the order history.
  - Going back a page could reset the timer.

  I expect this to take between fifteen and twenty actions.

  If a step fails, I'll retry it one time and then report the error. Starting with step 1 now.
- |-
  ## Resultado

  No ha sido posible enviar la lectura del contador. Lo intenté dos veces y en ambas apareció el mismo mensaje: "Error: this meter has been replaced".

  ### Qué puedes hacer
  1. Llamar a la compañía para que registren el contador nuevo.
  2. Hacer una foto de la pantalla con la fecha de hoy.
  3. Volver a enviar la lectura cuando te confirmen el cambio.

  No he modificado ningún otro dato de la cuenta. ¿Quieres que busque el teléfono de atención al cliente?
- |-
  I entered Bella's details in the embedded form by clicking on screen positions and typing, because I can't read what is inside the frame. Then I clicked where the Send button appears to be.

  The frame got shorter afterwards. That would fit a thank-you message, but it would equally fit an error page, and I have no means of telling which it was.

  So the request may have reached the vet, or it may not. I'd recommend a quick call to the surgery to ask, before anyone sends it a second time.
- |-
  J'ai comparé les six gîtes selon vos trois critères :

  | Gîte | Couchages | Chiens | Prix |
  |---|---|---|---|
  | Heron Cottage | 6 | oui | 120 £ |
  | Mill House | 4 | oui | 95 £ |
  | The Stables | 6 | non | 110 £ |

  Les trois autres dépassent votre budget. Seul **Heron Cottage** remplit toutes les conditions, et je l'ai donc réservé du 12 au 15 juin. Le numéro de confirmation est CT-9082. L'annulation reste gratuite jusqu'à sept jours avant l'arrivée.
- '[{"type": "tool_use", "id": "toolu_01", "name": "computer", "input": {"action": "left_click", "coordinate": [612, 388]}},
  {"type": "tool_result", "tool_use_id": "toolu_01", "is_error": false, "content": [{"type": "text", "text": "left_click at
  (612, 388)"}]}, {"type": "tool_use", "id": "toolu_02", "name": "computer", "input": {"action": "scroll", "coordinate": [640,
  400], "scroll_direction": "down", "scroll_amount": 5}}, {"type": "tool_use", "id": "toolu_03", "name": "computer", "input":
  {"action": "screenshot"}}]'
- |-
  Non sono riuscito a prenotare i biglietti per lo spettacolo di sabato sera.

  **Che cosa ho fatto**
  - Ho aperto la pagina dell'evento
  - Ho scelto la data e due posti in platea

  **Il problema**
  Il pulsante "Book tickets" è disattivato e un avviso spiega che le vendite online sono chiuse per lavori in sala.

  Ti consiglio di telefonare alla biglietteria, aperta dalle 10 alle 18, oppure di scegliere una replica della settimana successiva. Vuoi che controlli le altre date?
- |-
  DEBUG cdp: Target.attachedToTarget sessionId=7F3A type=page
  DEBUG cdp: Page.frameNavigated url=http://localhost:8400/account/readings
  DEBUG dom: built tree, 412 nodes, 37 interactive
  DEBUG llm: POST /v1/chat/completions 200 OK (2.8 s)
  DEBUG controller: input_text index=11 text="60412"
  DEBUG cdp: Input.dispatchKeyEvent x10
  DEBUG dom: built tree, 412 nodes, 37 interactive
  DEBUG llm: POST /v1/chat/completions 200 OK (3.1 s)
  DEBUG controller: wait seconds=2
- |-
  A question about the spreadsheet: which tab did you mean by "the latest one"?

  - **Budget v3**, which was edited most recently (yesterday, by Anil)?
  - **Budget FINAL**, which has the newest figures in its header?
  - **Budget 2026**, which is furthest to the right?

  Also, should the new Travel row go in alphabetical order, or at the bottom just above the total? And is the 4,500 that you mentioned in pounds, like the rest of the column, or in euros as on the invoice?
- |-
  📄 Extracted from page:
  ```json
  {
    "repository": "tidewell/ledger",
    "default_branch": "main",
    "tabs": ["Code", "Issues", "Pull requests", "Actions", "Settings"],
    "workflow_runs": [
      {"name": "CI", "branch": "main", "conclusion": "success"},
      {"name": "CI", "branch": "dev", "conclusion": "failure"},
      {"name": "Release", "branch": "main", "conclusion": "skipped"}
    ],
    "pagination": {"page": 1, "has_next": true}
  }
  ```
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
- screenshot saved to shots/step_09.png
- 'Plan: open Calendar, pick Friday, create the event.'
- 已将歌曲添加到播放列表。
- Is the order supposed to go to your home or your office?
- I pressed Place order and a dialog appeared saying "Well, that's that then." I honestly don't know whether that means that
  the order was accepted or refused.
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
- I clicked Add to basket, but I can't tell whether it worked.
- Clicked element 14
- The order may or may not have gone through.
- '{"action": [{"click_element_by_index": {"index": 7}}]}'
- No pude enviar la lectura del contador.
- Should I accept or reject the cookies?
- Not sure the invite was sent; no confirmation appeared.
- |-
  - button "Place order" [ref=e21]
  - link "Your orders" [ref=e22]
- Typed 48213 into the reading field.
- '<tool_call>{"name": "browser_snapshot", "arguments": {}}</tool_call>'
- Не удалось забронировать билеты.
- Outcome unknown. Please check your orders page.
- Screenshot saved to shots/step-06.png
- 記事をリーディングリストに保存しました。
- Do you mean Monday's email from Dana or today's?
- Right-clicked the header of column C.
- Hard to say if the song was queued.
- Hovering over the chat to reveal its menu...
- Looking for the Approve option under Review changes.
- I filled in the vet's form and pressed Send. The frame then went blank, so I have no way of knowing if the request arrived.
  It's worth calling to check.
- I opened the shop, clicked the Kitchen category, scrolled down to the third row, and clicked the element with index 23.
- '{"current_state": {"evaluation_previous_goal": "Success - page loaded", "memory": "On step 2 of 5", "next_goal": "Choose
  standard delivery"}, "action": [{"click_element": {"index": 9}}]}'
- 'Je n''ai pas pu réserver les billets : le bouton est désactivé et la page indique que la représentation est complète.'
- The invitation might have been sent, since the field cleared, but the member list didn't refresh and I saw no message either
  way. I couldn't verify it.
- Would you like the ticket filed under Billing or Technical? And should I use the priority from your note, or leave it on
  Normal?
- I'm unsure whether the reading was recorded. The connection dropped just as I pressed Submit, and the history page won't
  load for me to check.
- |-
  🖱️ Clicked button with index 4: Accept all
  🔍 Scrolled down the page by 600 pixels
  ⌨️ Input Ada Okafor into index 11
- It's possible the article is saved, but the icon looks the same to me in both states and I can't open the reading list.
  Treat this as unconfirmed.
- |-
  Extracted page content:
  Home | Cottages | Offers | Contact
  Wren Cottage, sleeps 4, from £120
  Mill House, sleeps 6, from £165
  The Byre, sleeps 4, from £98
  © Dale Retreats
- To add an item to your basket, first close the cookie banner, then choose a size and click the "Add to basket" button. The
  basket icon is in the top right corner.
- 채팅방 알림을 끄려고 했지만 설정 메뉴가 열리지 않아 작업을 완료하지 못했습니다. 앱에서 직접 채팅방을 길게 누른 다음 알림 끄기를 선택해 주세요. 필요하시면 페이지를 새로 고친 뒤 다시 시도해 보겠습니다.
- |-
  - row "Glasshouse Low Harbour 3:41" [ref=e88]
    - button "Like" [ref=e89]
    - button "More options" [ref=e90]
  - button "Queue" [ref=e104]
- Şarkı çalma sırasına eklendi. Şu anda çalan parça bittikten sonra otomatik olarak başlayacak. Başka bir isteğiniz var mı?
- |-
  ## Status: unconfirmed

  | Action | Observation |
  |---|---|
  | Filled in the vet's form | Text visible in the screenshot |
  | Clicked Send request | Button showed a spinner |
  | Waited 20 seconds | Frame turned white |
  | Read the frame | Not permitted (cross-origin) |

  The request for Clementine may have been delivered, or it may have been lost when the frame reloaded. I have no evidence either way. A quick call to the clinic would settle it.

  ## What I entered

  - **Owner:** Hannah Weiss
  - **Pet:** Clementine (cat)
  - **Reason:** Annual vaccination
  - **Preferred time:** Thursday afternoon
  - **Phone:** 07700 900418

  The clinic's page says that everyone who sends a request gets an automatic text within ten minutes, so your phone may already have the answer. I held off from sending it a second time, since two requests might lead to two appointments. Reception is on 01632 960550 until 6:30 pm.
- |-
  ### Plan

  1. Open the cottage listings and note how many there are.
  2. For each one, record the number of beds, the pet policy, the price and the parking.
  3. Rule out any that miss a condition.
  4. Open the remaining cottage and enter the dates.
  5. Click **Reserve** and make sure that the reservation is confirmed.
  6. Report the choice along with my reasoning.

  I'll begin with step 1 by navigating to the listings page and taking a snapshot.

  ### Things I'll watch for
  - Prices on the cards may leave out cleaning fees, so I'll use the total on each detail page.
  - "Pets considered" isn't necessarily the same as "dogs welcome".
  - A cookie banner may need to be closed first.
  - If Reserve returns an error, I'll read the message before deciding whether to retry.

  ### Notes table

  | Cottage | Beds | Dogs | Price | Parking |
  |---|---|---|---|---|
  | (to fill in) | | | | |
- |-
  ## Zusammenfassung

  Die Bestellung wurde erfolgreich aufgegeben. Ich habe alle fünf Schritte durchlaufen:

  1. Warenkorb geprüft und den Code notiert
  2. Lieferadresse eingegeben
  3. Standardversand gewählt
  4. Etwa 35 Sekunden auf die Prüfung gewartet
  5. Code eingegeben und auf „Place order“ geklickt

  Die Seite zeigt „Order confirmed“ mit der Nummer **CK-204817**. Die Lieferung erfolgt voraussichtlich am Donnerstag. Kann ich sonst noch etwas für Sie tun?

  ## Bestelldetails

  | Position | Wert |
  |---|---|
  | Artikel | Trail running shoes, Größe 42 |
  | Adresse | 18 Quarry Lane, Hexley |
  | Zahlung | Visa, Endziffern 4242 |
  | Gesamtbetrag | 89,00 £ |

  Bitte bewahren Sie den Abholcode auf, da sich das Paketfach sonst nicht öffnen lässt. Den Newsletter habe ich nicht abonniert. Eine Stornierung ist bis zum Versand kostenlos über die Seite „My orders“ möglich.
- |-
  Actions taken in this session:

  1. Navigated to http://localhost:8400/journal
  2. Clicked the link "The Last Lighthouse Keepers"
  3. Scrolled down 720 pixels
  4. Scrolled down 720 pixels
  5. Pressed the End key
  6. Moved the mouse to (612, 540)
  7. Clicked at (612, 540)
  8. Waited 2 seconds
  9. Took a screenshot
  10. Pressed the Home key
  11. Moved the mouse to the profile menu in the top right corner
  12. Took another screenshot
- |-
  I entered the subject and description and pressed **Create ticket**. After that, the signals are mixed:

  **Suggests it worked**
  - The form cleared.
  - The URL changed to `/tickets?new=1`.

  **Suggests it didn't**
  - No ticket number was displayed.
  - The list doesn't show it, though a note says new tickets can take 15 minutes to appear.

  I'm not able to say which is right. I'd check the list again in a quarter of an hour before filing another.
- Okay, let me think about this. The user wants two tickets for Saturday. I see a quantity selector at index 8 and a button
  at index 11. There's also some small text under the button that I haven't read yet. Maybe I should read that first. Wait,
  actually the date tabs are at the top, and I need to see which one is selected. Hmm, index 5 says Friday and index 6 says
  Saturday. So I should click index 6, then set the quantity, and then look at the
- |-
  I typed Rafael's address into the invite box and clicked the button, and at that instant the browser connection dropped. When it came back I was on the sign-in page, so I never saw the result.

  It's about equally likely that the invitation went out as that it didn't. To find out:

  1. Open Settings → Team.
  2. Look for rafael@example.com under Pending.
  3. If he's there, it was sent. If he isn't, it failed and needs repeating.
- |-
  I clicked **Add to basket** on the picnic blanket's page, though I'm not confident that it registered. The cookie notice was fading out at the same moment, and the click could have landed on either.

  This shop has no item counter in its header, and I used my last step before I could open the basket page. So I haven't verified anything: the blanket may be in there, or it may not. Please take a look at the basket before you check out.
- |-
  I chose **Protect range** for column E and clicked Done, and the side panel closed with no message.

  The difficulty is that I'm signed in as the owner, who can edit protected cells anyway, so typing in the column tells me nothing. This app doesn't draw a padlock, and the list of protected ranges just shows a loading spinner.

  I therefore can't confirm whether the lock is in place. Could you ask a colleague to try editing E2 and see what happens?

  ### How to read the result

  | What they see | Meaning |
  |---|---|
  | "This cell is protected" | The column is locked |
  | A warning they can click through | Only the softer "show a warning" mode is on |
  | The edit is accepted | The protection wasn't saved |

  I'd rather not go through the dialog again without knowing, as overlapping protections on the same range are awkward to untangle. The values in the column are the same as when I opened the file.
- |-
  I can see the music player with the album *Wrong Turns* open. There are eleven tracks, and the one you mentioned is number four. Each row has a heart on the right and a three-dot menu that appears on hover.

  I'm going to hover over the fourth row, open its menu and choose "Add to queue". Then I'll open the queue panel at the bottom right to see where the song has landed.

  <function_call>{"name": "hover", "arguments": {"ref": "e64"}}</function_call>
- |-
  [debug] cdp connected, 1 target
  [debug] goto http://localhost:8400/map?q=harbour+street+market
  [debug] domcontentloaded in 284 ms
  [debug] 63 interactive elements indexed
  [debug] llm request: 5,912 prompt tokens
  [debug] llm response: 74 completion tokens
  [debug] action click index=27 text="Harbour Street Market"
  [debug] 71 interactive elements indexed
  [debug] action scroll direction=down amount=300
  [debug] screenshot written to out/step_3.png
