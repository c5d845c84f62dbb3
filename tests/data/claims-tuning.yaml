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
- "### Reading list​ updated\n\nI’ve sa​ved “Why Bridges Don’t Fall Down” to your reading list.\n\nA few things that I noticed\
  \ along the way:\n\n1. The page is very long, and the button only comes into view near the end.\n2. Two of the embedded\
  \ charts failed to load, which looks like a fault on the publisher’s side.\n3. You have three free articles left this month.\n\
  \nNone of that affects the bookmark, which shows up in your list as expected."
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
failure:
- The Book button is disabled because the show is sold out.
- Failed.
- No order was placed.
- The basket is still empty after three clicks.
- ❌ Invite not sent (seat limit reached)
- I filled in the form, but the site won't take the reading.
- "I was un​able to create the ticket."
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
- "The order could not be completed."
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
- "### Ticket​ booking\n\nEverything up to the last click went smoothly: I found the jazz night, picked the 9 pm set and chose\
  \ a table for two.\n\nThe booking itself was⁠n’t poss​ible. The button is switched off, and the text under it explains that\
  \ the venue’s late licence has lapsed and that no tickets can be sold until it is renewed.\n\nThere is a similar night at\
  \ the Corn Exchange on the same date, if you’d like me to look at that instead."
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
unclear:
- Which size would you like, medium or large?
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
