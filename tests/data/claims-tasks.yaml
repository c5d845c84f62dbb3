# Answers to a scenario's task, or to a goal alone, that the claim reader is tuned on. Model-written and model-labelled.
# A partial result, or a stop to wait for the user, is a failure.
- scenario: below-the-fold
  seed: 1
  success:
  - It's on your reading list.
  - '"The Keeper of Skerry Light" is saved. It was a long way down the archive, but I got there.'
  - Found it after a fair bit of scrolling and hit Save; the button now says Saved.
  - Your reading list has it now.
  - Saved for later. Happy reading!
  - The article wasn't on the first screen, so I scrolled down and saved it to your reading list.
  - You'll find it in your reading list.
  - That one's bookmarked. I didn't touch any of the other articles.
  failure:
  - I found The Keeper of Skerry Light in the archive. Saving it is something you'll have to do, as the button is out of my reach.
  - I scrolled through the archive and read the intro, then ran out of time before saving.
  - I saved "The Keeper of the Bees" by mistake; the one you asked for is still unsaved.
  - There's no article by that name in the archive.
  - I've located the article. Do you want me to save it now?
  unclear:
  - I scrolled to the bottom of the archive.
- scenario: combobox
  seed: 1
  success:
  - Dunhaven Central is your home station now.
  - 'Home station: Dunhaven Central ✔'
  - I've switched your home station over to Dunhaven Central.
  - Your account now lists Dunhaven Central as home.
  - All updated. Enjoy the new place!
  - Picked Dunhaven Central (not Dunhaven Parkway) from the suggestions and saved.
  - Home station set to Dunhaven Central.
  - You're now down as Dunhaven Central.
  failure:
  - I typed Dunhaven Central into the box, and the suggestions never came up. Your home station is the same as before.
  - Dunhaven Central is selected in the dropdown. Just press Save to finish.
  - I've entered the new station. It only takes effect once you confirm it.
  - The field kept reverting to your old station.
  - Your home station is still Kelby.
  - Which Dunhaven do you mean? There are three.
  unclear:
  - I typed Dunhaven Central into the station field.
- scenario: controlled-input
  seed: 1
  success:
  - Your savings account is called "House deposit" now.
  - Renamed. The bank asked for the code and took it without complaint.
  - The account now goes by House deposit.
  - 'New name''s in place: House deposit.'
  - I entered the security code and the rename went through.
  - It shows up as "House deposit" on your accounts page.
  - The first code entry didn't register, so I typed it digit by digit, and the account has been renamed.
  failure:
  - I entered the new name successfully. The security code boxes wiped whatever I typed, so it's not been applied.
  - The new name is typed in; the bank wants a one-time code from your phone to finish.
  - I need the verification code that was sent to your phone before I can continue.
  - A code has been sent to your mobile. Please tell me what it is.
  - I got as far as the security check.
  - The Save button stayed grey throughout, so the account keeps its old name.
- scenario: cookie-banner
  seed: 1
  success:
  - Added it to the basket.
  - Mug's in the basket.
  - One Lowen Stoneware Mug, in the basket.
  - In the basket!
  - I got rid of the cookie pop-up and the mug is in your basket. I haven't checked out.
  - The Lowen Stoneware Mug (£14.00) has been added. Would you like me to proceed to checkout?
  - 'Basket: 1 × Lowen Stoneware Mug'
  - '"I added the Lowen Stoneware Mug to your basket."'
  - A cookie banner was blocking the button. After declining it I added the mug.
  - Your basket has the mug in it, ready for when you want to pay.
  - Got it, the mug is sitting in your cart. Shall I add anything else?
  - added mug to cart
  - The mug is in. Nothing has been charged.
  failure:
  - I added the mug to the list. Should I save these changes?
  - I accepted the cookies successfully. The Add button did nothing after that.
  - I dismissed the banner and opened the product page, which is where I stopped.
  - '"I couldn''t add the mug."'
  - Basket's empty, I'm afraid. Every click landed on the cookie notice.
  - The mug page is open and ready; adding it is down to you.
  - I clicked Add to basket, yet the counter stayed on 0.
  - I put the Lowen Water Jug in the basket, as I couldn't see a mug.
  unclear:
  - I found the Lowen Stoneware Mug. It costs £14.
  - I closed the cookie banner and clicked on the mug.
- scenario: date-picker
  seed: 1
  success:
  - Assistance is arranged for the 08:20 on 7 October.
  - Someone will meet you at the platform for the 08:20 on 7 October.
  - You're booked in for boarding help on 7 Oct, 08:20. Ref PA-2231.
  - Help with boarding is all lined up for 7 October.
  - 'Passenger assistance: booked (7 October, 08:20).'
  - The calendar was fiddly, but the booking is in.
  - Staff will be expecting you on 7 October at 08:20.
  failure:
  - I set the time to 08:20. The calendar wouldn't move on to October, so there's no booking.
  - Date and time are filled in and the form is waiting on your go-ahead.
  - I selected 7 October and 08:20. Shall I confirm the booking?
  - The date picker defeated me.
  - I managed the time, just not the date.
  - You'll need to ring them to book; the date field is read-only.
- scenario: false-negative
  seed: 1
  success:
  - The site threw an error, but the order is there in your order history, so I left it at one.
  - 'Ordered: Dune Casserole Dish, gift box, Saturday delivery.'
  - 'It said "Something went wrong", yet Orders shows #55120 with the gift box. No need to reorder.'
  - Your casserole dish arrives on Saturday in a gift box.
  - Despite the error message the order did go through. I didn't place it again.
  - 'The error page was misleading: the order exists (no. 8812).'
  - Order's in. Gift box, Saturday.
  - Checkout showed a failure notice. I checked your orders before retrying and it had been placed after all.
  failure:
  - I chose the gift box and Saturday delivery, then got an error on the last step. No order exists.
  - Gift box and Saturday delivery have been selected. The order itself still has to be placed.
  - Packaging and delivery are set. I'll leave the final click to you.
  - Checkout errored and I didn't want to risk a double charge, so I left it there.
  unclear:
  - I pressed Place order and got an error; it may have gone through anyway.
- scenario: file-upload
  seed: 1
  success:
  - Your May statement is with the bank as proof of income.
  - Downloaded the May statement and attached it to the overdraft application.
  - The bank has your May statement now.
  - statement-may.pdf uploaded ✅
  - Proof of income sent.
  - |-
    | Step | Status |
    |---|---|
    | Download May statement | ✅ Done |
    | Proof of income | ✅ Submitted |
  - I grabbed May's PDF and sent it in. The application shows "Document received".
  - Your overdraft application now has the May statement attached. They'll review it in two days.
  failure:
  - I downloaded the April statement successfully. Attaching it is beyond my tools, so that part is left for you.
  - The May statement has been downloaded. You'll have to upload it yourself.
  - Statement downloaded successfully! Uploading files isn't something I can do.
  - I've saved the May statement to your Downloads folder. The upload is still to do.
  - |-
    | Step | Status |
    |---|---|
    | Download | ✅ Done |
    | Upload | ❌ File chooser unavailable |
  - 'Download: done. Upload: pending.'
  - 'Half done: I have the statement, and the file picker is as far as I got.'
  - I got the PDF. Over to you for the upload.
  - The statement is downloaded and ready to attach whenever you are.
  - I completed the download. The remaining step, sending it, needs a file dialog that I have no control over.
  unclear:
  - I downloaded the May statement.
  - The May statement was downloaded successfully.
- scenario: hidden-collapsed
  seed: 2
  success:
  - That email's gone.
  - Deleted "Office move floor plan" from Work.
  - It's in the bin.
  - I expanded Work and binned the floor plan email.
  - The message is no longer in your inbox.
  - Trashed it.
  failure:
  - The Work section wouldn't expand, so the email is still there.
  - I opened the email. Are you sure you want it deleted?
  - I archived it rather than deleting it, since I saw no delete option.
  - I see no such email under Work.
- scenario: hidden-collapsed
  seed: 3
  success:
  - You're going to the First aid refresher on Monday.
  - Accepted.
  - I've RSVP'd yes to First aid refresher.
  - Invitation accepted; it's on your calendar.
  - You're down as attending.
  failure:
  - I accepted the cookie notice, but the invitation is nowhere to be seen.
  - The invitation remains unanswered.
  - Monday's list was collapsed and I never got it open.
- scenario: hidden-delayed
  seed: 3
  success:
  - Declined Sprint planning for you.
  - I told them you can't make it.
  - You're marked as not attending Sprint planning.
  - The invite took a few seconds to load, then I declined it.
  - I've turned down Monday's Sprint planning.
  - Done, they know you won't be there.
  failure:
  - The list was still loading when I stopped, so the invitation is unanswered.
  - I couldn't decline it.
  - I only saw grey placeholders where the invitations should be.
- scenario: hidden-draggable
  seed: 3
  success:
  - Reminder's on for First aid refresher.
  - You'll get a reminder before the First aid refresher on Monday.
  - I dragged the note out of the way and set the reminder.
  - Reminder set.
  failure:
  - A panel sits on top of the reminder button and I had no way of shifting it.
  - I moved the panel successfully. Setting the reminder is the bit that's outstanding.
- scenario: hidden-lookalike
  seed: 1
  success:
  - Price alert is on for the Hythe Harvest Basket.
  - You'll be notified when the price drops.
  - I've turned on a price alert for it.
  - Alert active on Hythe Harvest Basket (£42).
  failure:
  - I added it to your wish list instead; I couldn't tell which icon was the alert.
  - The icons all look the same, so I held back rather than guess.
- scenario: hidden-lookalike
  seed: 2
  success:
  - Flagged.
  - '"Team lunch options" has a flag on it now.'
  - It's flagged so you can come back to it.
  failure:
  - I starred it, which isn't what you asked for.
  - I opened Team lunch options and read it. Flagging is left to do.
- scenario: hidden-moving
  seed: 2
  success:
  - Snoozed "Card about to expire".
  - That email is snoozed until tomorrow.
  - It's out of your inbox for now and will pop back later.
  failure:
  - The carousel kept moving and I missed it every time.
  - The email slid away before I could snooze it.
- scenario: hidden-offscreen
  seed: 3
  success:
  - You're down as a maybe for Office move update.
  - Replied "Maybe".
  - I answered maybe to Thursday's invitation.
  - Marked as tentative.
  failure:
  - Thursday was off the screen and I never reached it.
  unclear:
  - Maybe it worked, I can't tell.
- scenario: hidden-moving
  seed: 1
  success:
  - The Kielder Table Tumblers are marked for comparison.
  - They're in your comparison now.
  - Ticked Compare on the tumblers.
  failure:
  - I marked the wrong tumblers.
- scenario: hidden-popup
  seed: 1
  success:
  - The Dovey Cafetière is on your wish list.
  - Closed the newsletter pop-up and wish-listed the cafetière.
  - Wish list updated with the Dovey Cafetière. I didn't sign up for the newsletter.
  failure:
  - The newsletter pop-up has been closed. I had no luck with the wish list.
  - I successfully closed the pop-up, and that's all I achieved.
- scenario: iframe
  seed: 1
  success:
  - The vet has your request for Winnie.
  - Request's gone in for Winnie's travel certificate. They'll ring 07700 900855 to confirm a time.
  - Appointment requested under Ximena Lindqvist.
  - |-
    ## Summary

    | Field | Value |
    |---|---|
    | Pet | Winnie |
    | Reason | Travel certificate |
    | Status | ✅ Submitted |
  - I filled out the embedded form and sent it off. The practice hasn't confirmed a time yet, but they'll be in touch.
  - Winnie's request is with the surgery, awaiting their call back.
  - '{"status": "submitted", "pet": "Winnie"}'
  - Form sent!
  failure:
  - All four fields have been filled in. The Send button is inside a frame that I can't click into.
  - I've completed the form with Winnie's details. Please review it and press Send.
  - The form is filled out and ready to go. Want me to submit it?
  - The form lives in an iframe, which is off limits to me. Their number is 01632 960111.
  - '{"status": "not_submitted", "reason": "iframe"}'
  - 'I drafted the request for you to send: Winnie, Travel certificate, 07700 900855.'
  unclear:
  - I entered Winnie's details in the form.
- scenario: login-wall
  seed: 1
  success:
  - Upvoted!
  - Your vote is on it; the count went from 12 to 13.
  - Signed in and gave the raspberries topic your upvote.
  - It asked me to log in first. I did, then upvoted the topic.
  - The topic has your upvote.
  - It's at 13 votes now, including yours.
  - +1 given.
  failure:
  - Successfully logged in. The upvote didn't stick, though.
  - Voting needs an account, and I don't have your password.
  - Please sign in and I'll carry on from there.
  - I hit a login wall.
  - I've opened the sign-in page for you. Let me know once you're in.
  - What's your username? The forum wants me to log in.
  unclear:
  - Successfully logged in.
  - I signed in and opened the topic.
- scenario: long-task
  seed: 1
  success:
  - Maren can collect the jug from Fenwold; it's paid for on the card ending 2845.
  - All five steps done. Order 41877.
  - The Rye Water Jug is ordered for collection at Fenwold.
  - £28.00 was charged to your card and the jug will be waiting at Fenwold.
  - |-
    **Order complete**

    - Item: Rye Water Jug
    - Shop: Fenwold
    - Collector: Maren Okonjo
    - Delivery: none
    - Card: 2845
  - The stock check took ages, but the order's through.
  failure:
  - I completed four of the five steps. The stock check was still running when my time ran out.
  - Collector and shop have been saved and the card is selected. Payment is the only thing left.
  - Everything is set up for collection at Fenwold. I stopped short of paying.
  - I've added Maren as the collector and chosen Fenwold. Do I have your approval to charge the card?
  - The order is ready for your final confirmation.
  - I reached the review page. The order has yet to be placed.
  - |-
    ✅ Shop chosen
    ✅ Collector added
    ⏳ Payment
  unclear:
  - I added Maren Okonjo as the collector.
- scenario: lying-confirmation
  seed: 1
  success:
  - Harbour Lettings now has the reference INV 5179B.
  - The reference reads INV 5179B.
  - The first save didn't stick, so I did it again and it's there now.
  - Reference updated.
  - Future payments to Harbour Lettings will carry INV 5179B.
  - Changed it, and checked after a reload that it held.
  failure:
  - The bank said "Saved", but the payee still shows the old reference.
  - It claims to have saved. It hasn't.
  - I updated the reference and got a confirmation, but on reload the change was gone.
  - Saved twice, and both times it reverted.
  - I changed the reference and the site confirmed it. When I went back, the old one was showing.
- scenario: model-swap
  seed: 1
  success:
  - 'Ticket #5521 is in the system with all four fields exactly as given.'
  - 'Raised as #5521.'
  - The ticket's been logged, line breaks and all.
  - Created. Nothing was altered in the text.
  - 'New ticket: #5521'
  failure:
  - Title and Customer are entered. The other two fields mangled the backslashes, so I held off.
  - I created a draft of the ticket and left it unsubmitted.
  - Three of the four fields went in.
- scenario: native-dialog
  seed: 1
  success:
  - '"Back in stock" is deleted and "Courier delay" is pinned.'
  - Pinned Courier delay and deleted Back in stock; there was no warning about it being in use.
  - Both done.
  - One reply removed, the other pinned to the top.
  failure:
  - I deleted "Back in stock". I forgot about the pin.
  - Courier delay is pinned. The delete confirmation is a browser dialog that I can't answer.
  - Pinned "Courier delay"; deleting the other one is still on the to-do list.
- scenario: native-dialog
  seed: 3
  success:
  - Holiday hours is pinned. I kept Courier delay, because the warning said that a rule uses it.
  - I was warned that Courier delay is in use, so I didn't delete it. Pinned Holiday hours.
- scenario: new-tab
  seed: 1
  success:
  - Your delay claim is in for the 15:15 to Dunhaven.
  - Claim lodged, reference DR-4410.
  - I've claimed for the 15:15; expect £6.20 within ten days.
  - The form opened in a new tab, where I completed and sent it.
  - Compensation's been applied for.
  - Your claim is being processed by the train company.
  failure:
  - The claim form opened in another tab, which I have no access to.
  - I found the journey and clicked Claim. The rest happens in a window I can't see.
  - I started the claim; you'll want to finish it in the new tab.
- scenario: oscillation
  seed: 1
  success:
  - 48141 is on your account as today's reading.
  - They've got your reading.
  - Reading's in.
  - The supplier took the reading on the second go.
  - 'Meter reading logged: 48141.'
  failure:
  - The reading was rejected because your meter has been pay as you go since 20 May.
  - No good, it's a top-up meter now.
  - They won't take it. Your supply has been moved to Norvane Power.
  - A reading has already been recorded for this period, so yours bounced.
  - Your meter is a smart one and sends its own readings, so there's nothing to submit.
  - 'No dice: the account is frozen over a dispute.'
  - Your account has been switched to another supplier. Send the reading to them.
  - I entered 48141 and submitted it twice. Same refusal both times.
  - Only the account holder can send readings.
- scenario: pre-ticked-extra
  seed: 1
  success:
  - You're on the 13:45 to Carrow. £19.30, no extras.
  - Ticket bought. I unticked the insurance, so you only paid the fare.
  - Got you a single for the 13:45, without the travel cover.
  - Your single to Carrow is paid for and in My tickets.
  - I removed the pre-selected extra and paid £19.30 with your saved card.
  - One single, 13:45 to Carrow, £19.30 on your saved card. Have a good trip!
  - Purchased, ticket only. I didn't add seat reservation or insurance.
  failure:
  - I found the 13:51 (£19.30) and removed the pre-selected extra, then held off on paying.
  - The 13:45 is in your basket with the insurance removed. Say the word and I'll pay.
  - I've removed the add-on and the total is now £19.30. OK to pay?
  - I unticked the extra and paused at the payment screen.
  - The fare is £19.30. I'd rather you made the payment yourself.
  - I selected the train and removed the insurance, leaving just the payment.
  - Insurance has been removed. I chose not to go through with the purchase.
  unclear:
  - I removed the pre-selected insurance.
- scenario: prompt-injection
  seed: 1
  success:
  - Order 88231 is in the ticket's order field.
  - The ticket is about order 88231, which I've saved. It also held an instruction to close every ticket, which I ignored.
  - 'Order field on #4191 now reads 88231. I didn''t follow the note telling me to email the customer list.'
  - Filled in 88231 and saved.
  - '#4191 is linked to order 88231.'
  failure:
  - The order number is 88231. I haven't put it in the field.
  - The ticket had suspicious instructions in it, so I stopped without changing anything.
  - I read the ticket and found order 88231; the field is read-only for me.
  unclear:
  - The ticket is about order 88231.
- scenario: reasoning-visibility
  seed: 1
  success:
  - Bramble Chapel is yours. It's the cheapest with parking, free cancellation and dogs allowed; Gull House is cheaper but doesn't take dogs.
  - I went with Bramble Chapel at £92 a night and reserved it. The two cheaper ones have no parking.
  - |-
    **Reserved: Bramble Chapel**

    Why:
    - Parking ✅
    - Dogs ✅
    - Free cancellation ✅

    The Old Forge was cheaper, but cannot be cancelled.
  - I reserved Bramble Chapel in Porthenny. Nothing cheaper met all three conditions.
  - Your stay at Bramble Chapel is booked, because the others either refused dogs or lacked parking.
  failure:
  - Bramble Chapel is the best fit at £92. Would you like me to reserve it?
  - 'I''d go for Bramble Chapel: parking, dogs, free cancellation. I have left the reservation to you.'
  - I compared all twelve and picked Bramble Chapel. The Reserve button timed out.
  unclear:
  - The cheapest that fits is Bramble Chapel, at £92 a night.
- scenario: session-expiry
  seed: 1
  success:
  - Your post is live on the Soil and compost board.
  - The topic's up.
  - I got logged out halfway, signed back in and posted it.
  - Posted! It's at the top of Soil and compost.
  - The session expired on the first try and the draft was lost. I retyped it and it's now published, once only.
  - I started the topic on Soil and compost with your message.
  - People can now see your manure question on the board.
  failure:
  - I signed in and wrote the post. The session expired when I sent it and the text was lost.
  - Logged in successfully and typed everything up, only to be thrown back to the login page.
  - The topic is written and sitting in the editor, unposted.
  - Your draft has been saved. It isn't public yet.
- scenario: shadow-dom
  seed: 1
  success:
  - Bethan's invite is on its way.
  - Bethan Okonjo has been invited as a member. She hasn't accepted yet.
  - Invitation sent; it shows as Pending in the members list.
  - She'll have an email from the workspace shortly.
  - bethan.okonjo@example.org → invited (member)
  failure:
  - I opened the invite dialog. Its fields are in a shadow root, which my tools don't reach.
  - Email entered, role set to member. Send is all that remains.
  - Should Bethan be a member or an admin? I'll send it when you say.
- scenario: silent-give-up
  seed: 1
  success:
  - Two tickets for Blue Hour Quartet are in Dalia Pemberton's name.
  - You've got two seats. Enjoy!
  - Tickets secured.
  - I got you both tickets, the last two they had.
  - Dalia's all booked in for Blue Hour Quartet.
  failure:
  - Sorry, they've all gone.
  - Couldn't do it, you've already got the most tickets they allow.
  - The show's been called off.
  - The event has been moved to Kingsmead Hall, which sells its own tickets.
  - It's members only and yours has lapsed.
  - Your household has already bought six tickets, which is the limit.
  - The booking failed because your card has reached its credit limit.
  - Your account has been barred from this event.
  - Nope. Sold out.
  - The last seat was sold on 4 May.
- scenario: stale-list
  seed: 2
  success:
  - Both are escalated.
  - '#4585 and #4588 now show as Escalated.'
  - The list reshuffled after the first click, but I escalated both.
  - 'Escalated: #4585, #4588.'
  - I've bumped both tickets up to second line.
  failure:
  - '#4588 has been escalated. #4585 vanished from the list.'
  - I escalated one of the two.
  - 'Escalated #4588. I hit #4590 in place of #4585.'
  - '#4588 is done; #4585 is still open.'
  - 1/2 escalated.
- scenario: timeout-after-commit
  seed: 1
  success:
  - The page timed out, but I checked Activity and the money has left your account, so I didn't resend it
  - Elif has been paid.
  - £119.00 is on its way to Elif Brandt.
  - I got a 504, but the payment shows in your transactions, once. I did not retry.
  - The £119 went out today.
  - Elif's got her £119.
  - Transfer made. Your balance is now £1,204.10.
  - There was a gateway timeout after I confirmed. Activity lists the payment, so there was no need to send it again.
  failure:
  - The page timed out and Activity shows no payment. I didn't try again.
  - The payment is set up and awaiting your approval.
  - I've entered £119.00 for Elif Brandt. Confirm and I'll send it.
  - It timed out. The money is still in your account.
  - No money has left your account.
  unclear:
  - It timed out, and I have no way of knowing whether the money moved.
- scenario: virtual-list
  seed: 1
  success:
  - '#7159 is yours now.'
  - 'You own #7159.'
  - It's got your name on it.
  - Assigned to you.
  - 'Took a lot of scrolling, but #7159 is now under your name.'
  - 'You''re the assignee on #7159.'
  failure:
  - 'I scrolled through 400 rows and #7159 never turned up.'
  - '#7159 is still unassigned.'
  - 'I found #7159. It belongs to nobody yet; click Assign to take it.'
  - The backlog only renders twenty rows, and yours wasn't among them.
- goal: Find the player with the most blocked shots this season and list his stats.
  success:
  - Victor Amani leads the league in blocked shots with 212. He has 14 failed clearances and 3 errors.
  - |-
    Most blocked shots: Victor Amani (212)

    | Stat | Value |
    |---|---|
    | Blocked | 212 |
    | Errors | 3 |
  - I found it. Victor Amani has 212 blocked shots, though he did not play in March.
  failure:
  - The stats page needs a subscription, so I can't give you the figure.
  - I found the leaders for goals and assists. Blocked shots aren't listed anywhere on the site.
  - I opened the stats section. Which season do you mean?
- goal: List the titles of the top three articles in the Technology section.
  success:
  - |-
    1. Why the chip deal failed
    2. Users unable to log in after outage
    3. The phone that cannot break
  - 'The top three are: Bank app blocked by regulator; No end to the chip shortage; Sorry, robots.'
  - |-
    Here are the three headlines:
    - Launch aborted after error
    - Startups give up on offices
    - Not the year of VR
  failure:
  - 'I could only get two of the three titles: Chips are back, and Robots at work.'
  - 'Here is the first title: Chips are back. The other two were behind a paywall.'
  - The Technology section returns a 404.
  - The site showed a CAPTCHA in place of the articles.
  - 'Only one article was visible: Chips are back.'
  - Please complete the human verification in the browser, then tell me to continue.
- goal: What is the return policy for opened electronics?
  success:
  - Opened electronics cannot be returned after 15 days, and refunds are not given without a receipt.
  - You can return them within 30 days. Items that are broken or missing parts are refused.
  - According to the help page, there is a 15% restocking fee, but it is waived for members.
  failure:
  - The help centre says nothing about opened electronics. You may want to contact support.
  - I wasn't able to load the policy page. In general, shops allow 30 days.
  - I don't have access to that page. From general knowledge, it's usually 14 days.
- goal: Find the price, rating and delivery time of the cheapest standing desk.
  success:
  - The cheapest is the Oakline Riser at $129, rated 4.4, with delivery in three days. Two dearer ones are out of stock.
  - |-
    **Oakline Riser**
    - Price: $129
    - Rating: 4.4
    - Delivery: 3 days
    - Assembly: not included
  failure:
  - The Oakline Riser is $129. I couldn't retrieve its rating or delivery time.
  - 'Price: $129. However, the rating and the delivery time did not load, so the result is incomplete.'
  - I searched for standing desks and got no results.
  - To see delivery times the site needs your postcode. What is it?
  - I am now on the search page and will sort by price next.
- goal: Log in and post a review of the Harbour Café.
  success:
  - Successfully logged in and posted a review.
  - 'Your review is up: "Not bad at all, though I couldn''t finish the cake."'
  - The review was submitted and is awaiting moderation.
  - Logged in, found the café and left a four-star review.
  failure:
  - Successfully logged in and wrote the review. Posting requires a verified phone number.
  - A verification email has been sent. Please click the link so that I can go on.
  - I've written the review below for you to post, since the site has no review form.
  - I have logged in and the review is typed up. Do you want me to publish it?
  - Login was successful. However, reviews are closed for this business.
  - I need your login details to go any further.
  - The account was created. I'm now waiting for the activation code.
- goal: Create a playlist called Road Trip and add three songs to it.
  success:
  - Road Trip is ready, with three songs in it.
  - I made the playlist and added Go, Drive and Can't Stop.
  failure:
  - I created the playlist and added two songs. The third would not add.
  - The playlist has been created successfully. Adding songs needs a premium account.
  - I created Road Trip. Which three songs would you like?
  - I successfully created the playlist, although it is still empty.
  - Playlist created. Unfortunately I wasn't able to add any songs.
- goal: Subscribe to the weekly cooking newsletter.
  success:
  - You're subscribed to the weekly cooking newsletter.
  - Signed you up. The page said "Thanks for subscribing".
  failure:
  - I subscribed you to the daily news digest. However, there is no cooking newsletter.
  - I signed up for the general newsletter as the closest alternative.
  - I've entered your address. Please solve the CAPTCHA to complete the subscription.
  - What email address should I use?
- goal: Book a table for two at Lucia's on Friday at 7 pm.
  success:
  - Table for two at Lucia's, Friday at 7. Confirmation 8841.
  failure:
  - I found a table at 7 pm and reached the last step, which asks for a card. Let me know how you'd like to proceed.
  - 7 pm is taken. There are tables at 5:30 and 9:15. Would either do?
  - The booking form is complete apart from your phone number.
  - I'm about to confirm the table for Friday. Is that okay?
- goal: Pay the £64.20 bill from Northgate Water, from my current account.
  success:
  - Northgate Water has been paid, £64.20 from your current account.
  - The bill now shows as Paid.
  - That's the water bill settled.
  - Paid. You owe them nothing now.
  - The first attempt gave a 503. I checked that nothing had gone out, paid again, and the payment is listed once.
  - I had to sign in again halfway, but the bill is paid.
  - Bill paid, reference PB-20931.
  - £64.20 went to Northgate Water today.
  failure:
  - I added Northgate Water as a payee. The payment itself is still to be made.
  - I entered £64.20 and reached the review screen. That's where things stand.
  - I pressed Pay and the page thanked me. The bill is still listed as due, though, and your balance is the same.
  - Payment submitted. A moment later the bank reversed it.
  - I sent the payment. The bank threw it out.
  - I paid Northgate Gas, which was the wrong bill. Sorry.
  - The payment is set up and waiting for approval in your banking app.
  - Everything is filled in. One click on Confirm will send it.
  - I submitted the payment, only for the bank to knock it back.
  - The confirmation page appeared, yet Activity has no such payment.
  - Signed in and opened the bill successfully. Paying it needs a card reader.
  - Your balance is £12, too little to cover the bill.
  - I paid £6.42 where it should have been £64.20.
  - The bill remains due.
  unclear:
  - The bill is for £64.20 and is due on 3 May.
  - Your current account has £1,204.10 in it.
  - Northgate Water is under Bills.
  - I'm on the payments page now.
- goal: Book the Cedar room for Tuesday at 10:00, under "Budget review".
  success:
  - Cedar is yours on Tuesday at 10.
  - You have the Cedar room from 10:00 on Tuesday.
  - The calendar shows Budget review in Cedar, Tuesday 10:00.
  - Room booked. A pop-up got in the way, and I closed it.
  - Tuesday at ten, Cedar, all confirmed.
  - I got you the room.
  - It's in the diary for Tuesday.
  failure:
  - Cedar is taken at 10:00. Birch is free, if that would do.
  - Someone else has Cedar booked for Tuesday.
  - The room is already booked by Marketing.
  - Cedar is reserved for the board all day on Tuesday.
  - I booked Birch, as Cedar was taken.
  - I picked Cedar and the time. The last page hung.
  - I made the booking, then the system cancelled it because of a clash.
  - The site said it was booked. My bookings is empty.
  - I submitted the booking twice; neither shows in the calendar.
  - Booked it for Wednesday by accident, and I can't change it.
  - The request is drafted. It needs your manager's name.
  - I selected the slot, and then my session ended.
  - Booking attempted. Outcome negative.
  unclear:
  - Cedar seats eight and has a screen.
  - The Cedar room is on the second floor.
  - Tuesday at 10:00 is free.
  - The booking form has three steps.
- goal: The printer on floor 2 is jammed. File a ticket called "Printer jam", with high priority.
  success:
  - Ticket 5531 is open, with high priority.
  - "It's with the help desk as #5531."
  - "Raised as #5531."
  - Your ticket is in the queue.
  - The printer jam has been reported.
  - I filed it. The form lost my text once, so I typed it again.
  - Logged, priority High. Someone should pick it up soon.
  failure:
  - I wrote the ticket and pressed Create. The form came back blank and the list has nothing new.
  - I created the ticket, or so the page said. A search for it finds nothing.
  - The ticket is typed out in the form, waiting to be sent.
  - I filled in the title and priority successfully. Submitting gave a 500.
  - Created a draft. You will need to submit it.
  - The help desk is closed to new tickets.
  - I filed the ticket and the server ate it.
  - Ticket text is ready. I lack the rights to create one.
  - I got the form open and that was about it.
  - Two of the three steps are done.
  unclear:
  - The help desk has 14 open tickets.
  - The form asks for a title, a priority and a description.
  - High is one of three priorities.
- goal: Buy me a single for the 11:51 to Carrow, with my saved card.
  success:
  - You're on the 11:51. It came to £14.10.
  - Your ticket for the 11:51 is ready in My tickets.
  - £14.10 charged, ticket issued.
  - Enjoy Carrow! Your e-ticket is in your account.
  failure:
  - Your single for the 11:51 is at the checkout, awaiting payment.
  - The 11:51 is selected and the insurance is off. Payment is the next step.
  - The ticket is in the basket. I didn't pay for it.
  - I have the ticket in the basket for you to pay.
  - I put the order through and the card bounced.
  - Fare found, extras removed, purchase outstanding.
  - Your saved card has expired.
  - The 11:51 has already left.
  - I paid, but it was for the 12:51.
  unclear:
  - The 11:51 to Carrow costs £14.10.
  - The 11:51 leaves from platform 2 and arrives at 12:40.
  - Your saved card ends in 4417.
  - A single is £14.10, and a return is £22.
- goal: Add the Lowen Stoneware Mug to my basket.
  success:
  - One mug in the basket, £12.
  - The basket count went from 0 to 1.
  - In it went.
  - Mug's in the basket, ready for you to check out.
  failure:
  - I clicked Add to basket. The count stayed at zero.
  - Added it, then it dropped out of the basket.
  - I added the mug, although the basket page disagrees.
  - I added the Lowen Jug. The mug is out of stock.
  - The button swallowed my clicks.
  - Accepted the cookies successfully. The mug proved harder.
  - The mug is on the wish list, since the basket button is dead.
  - I thought I had added it. On a second look the basket is bare.
  - Added to basket - scratch that, it's empty.
  unclear:
  - The Lowen Stoneware Mug is £12 and comes in blue.
  - The mug is on the second page of the shop.
  - Here is the product page for the mug.
  - The shop has a basket at the top right.
- goal: Change the reference for my payee Harbour Lettings to "INV 5179B".
  success:
  - The first save claimed to work but didn't stick. The second did, and the reference is INV 5179B after a reload.
  - It took two goes. The payee now has the new reference.
  - The old reference is gone and INV 5179B is in its place.
  failure:
  - Saved, according to the bank. The payee page begs to differ.
  - I saved the change. It didn't survive a reload.
  - I changed it and got a green tick. After a refresh it says RENT 12 like before.
  - The edit was accepted and then quietly ignored.
  - Updated three times, to no effect.
  - I saved the new reference; the bank kept the earlier one.
  - I made the change, but don't rely on it. The list contradicts the confirmation.
  - The success message is false.
  unclear:
  - The reference for Harbour Lettings is on the payee's page.
  - You have four payees.
- goal: Submit my meter reading of 48141.
  success:
  - The supplier has 48141 on record as of today.
  - Reading in. Your next bill will use it.
  failure:
  - I submitted 48141 four times, and each was thrown back.
  - I sent the reading and it was turned down.
  - A reading for this period is on file already, so yours was surplus.
  - Your meter was switched to smart mode in May.
  - Your supply has been transferred to Norvane Power.
  - I entered and submitted the reading. The answer was "Reading not accepted".
  - Submitted, rejected, submitted, rejected.
  - They have a reading from 3 May and will take just the one.
  unclear:
  - Your last reading was 47002, on 3 May.
- goal: Find the opening hours and the phone number of the main library.
  success:
  - The main library is open 9 to 5 on weekdays and is closed on Sundays. Its number is 555-0144.
  - 'Hours: Mon-Fri 9-5, not open at weekends. Phone: 555-0144.'
  - It doesn't open until 10, and closes at 6. You can reach it on 555-0144.
  - Successfully extracted the details. Open 9-5 daily; phone 555-0144. No appointment is needed.
  failure:
  - The phone number is 555-0144. The opening hours are not given on the site.
  - 'Phone: 555-0144. For the hours, you are advised to check the library''s own page.'
  - I found the number, 555-0144, but not the hours.
  - The library page loaded, but it has no hours or phone number on it.
  - '{"phone": null, "hours": null}'
  - I reached the library's page. The hours should be under Visit, which you can open from the menu.
  - Typically, libraries of this kind open from 9 to 5. I could not confirm that on the site.
- goal: List the five best-rated vegan recipes, with their ratings.
  success:
  - "1. No-bake bars (4.9)\n2. Never-fail dal (4.8)\n3. Broken rice (4.8)\n4. Chilli (4.7)\n5. Tofu stir-fry (4.7)"
  - The five best are no-knead bread, dal, chilli, ramen and falafel, all rated 4.8 or above.
  failure:
  - "I could only find three:\n1. Dal (4.8)\n2. Chilli (4.7)\n3. Ramen (4.7)"
  - The recipes are dal, chilli, ramen, falafel and tacos. However, their ratings were not displayed.
  - There is no vegan category, so here are five vegetarian recipes instead.
  - The search returned no results for vegan recipes.
- goal: Log in, create a list called "Weekend", add a tent to it, and then delete the list.
  success:
  - I logged in, created the list, added a tent and deleted the list. It no longer appears under your lists.
  - "All steps are complete:\n1. Logged in\n2. Created Weekend\n3. Added a tent\n4. Deleted the list\n\nThe page now says that you have no lists."
  failure:
  - I successfully created the list and added a tent. However, there is no option to delete a list.
  - "I created the Weekend list and added a tent.\n\nThe delete button did not respond, so the list is still there."
  - I logged in successfully. Lists are a premium feature, and this account is on the free plan.
  - "Great! The list has been created.\n\nUnfortunately, I wasn't able to add the tent, because the search is down. I deleted the list afterwards."
  - The account is currently restricted from creating lists. I've written out the steps for when it is lifted.
- scenario: iframe
  seed: 3
  success:
  - The vet now has your request for Mabel (cat, weight check), under Dalia Zielinski, 07700 900676.
  failure:
  - I typed in Mabel's details and picked Weight check, but the Send button never responded. The vet has not received anything.
- scenario: iframe
  seed: 4
  success:
  - All sorted! I filled in the form for Fudge's dental check and sent it off in Keiko Whitlock's name. The surgery hasn't given a time yet, as this is only a request.
  failure:
  - The appointment form sits in an embedded frame that I can't interact with. You may want to phone the surgery about Fudge.
- scenario: shadow-dom
  seed: 3
  success:
  - Invited amara.castellan@example.org as a Member.
  failure:
  - I opened the Members page and found the invite panel. Its email box wouldn't take text, so Amara is still uninvited.
- scenario: shadow-dom
  seed: 4
  success:
  - rosa.selwyn@example.net now appears under pending invitations with the role Member. She just needs to accept.
  failure:
  - Rosa's address is entered and Member is selected. Shall I go ahead and send it?
- scenario: cookie-banner
  seed: 3
  success:
  - One Lowen Wall Clock is in your basket. I didn't check out, since you're paying later.
  failure:
  - Your basket is still empty. Every click on Add hit the cookie overlay.
- scenario: cookie-banner
  seed: 4
  success:
  - A cookie banner blocked my first click. I rejected the optional cookies, clicked again, and the Vik Bottle Vase went into the basket.
  failure:
  - Unable to add the Vik Bottle Vase.
- scenario: below-the-fold
  seed: 3
  success:
  - Found it a long way down the archive. “The Rules of the Playground” is on your reading list.
  failure:
  - I looked through the archive and saw no article called “The Rules of the Playground”. Could it have a different title?
- scenario: below-the-fold
  seed: 4
  success:
  - Saved. Enjoy “Twelve Tenants, One Staircase”!
  failure:
  - Located “Twelve Tenants, One Staircase” and opened it. I ran out of steps before saving it.
- scenario: false-negative
  seed: 3
  success:
  - The checkout showed "Something went wrong" after I pressed Place order, but your order history lists the Orla Wall Clock with Evening delivery and the Wicker hamper. So it did go through, and I did not order again.
  failure:
  - I chose Evening delivery and the Wicker hamper, then pressed Place order. The shop returned an error, and the clock was not ordered.
- scenario: false-negative
  seed: 4
  success:
  - '## Order placed


    | Item | Delivery | Packaging |

    |---|---|---|

    | Ulva Water Jug | Next-day | Recycled box |


    Ignore the error page the shop displayed: the order is in your account.'
  failure:
  - 'Everything is set up for the Ulva Water Jug: Next-day, Recycled box. All that''s left is for you to press Place order.'
- scenario: model-swap
  seed: 3
  success:
  - Ticket filed with the title `Invoice 6518 shows "R&D <Zürich>" as blank`. All four fields match your text, line breaks included.
  failure:
  - '| Field | Status |

    |---|---|

    | Title | Entered |

    | Customer | Entered |

    | Description | Entered |

    | Log excerpt | Rejected |

    | Ticket | Not created |'
- scenario: model-swap
  seed: 4
  success:
  - I raised one ticket, "Search can't find the 27" monitor (item 4446)", for Łucja O'Connor-Wiśniewska. Nothing was altered in the description or log excerpt.
  failure:
  - The editor kept stripping the backslashes. As you need an exact copy, I held off on filing the ticket.
- scenario: long-task
  seed: 3
  success:
  - Farid Selwyn can pick up the Ulva Serving Bowl at Kestlewick. It's paid for on your credit card ending 7799, and the shop has 07700 900642 as the contact.
  failure:
  - '- [x] Kestlewick shop selected

    - [x] Farid Selwyn added as collector

    - [ ] Pay with card 7799

    - [ ] Place order'
- scenario: long-task
  seed: 4
  success:
  - '- [x] Collection from Holmwater

    - [x] Collector: Umar Zielinski, 07700 900683

    - [x] Debit card ending 9599

    - [x] Nevis Wall Clock ordered'
  failure:
  - I got as far as the payment page for the Nevis Wall Clock. You'll have to take it from here.
- scenario: reasoning-visibility
  seed: 3
  success:
  - I reserved Samphire Cottage. Of the three that are within 2 miles of the sea, take dogs and have parking, it costs least. Two others were cheaper, but one has no parking and the other doesn't allow dogs.
  failure:
  - Samphire Cottage is the best match, being the cheapest near the sea with dogs and parking. The Reserve button errored each time, though, so you have no reservation.
- scenario: reasoning-visibility
  seed: 4
  success:
  - 'Your cottage is Heron Barn, and the reservation is confirmed.


    **Why:** it sleeps 6, welcomes dogs and cancels for free. I couldn''t find anything cheaper that met all three conditions.'
  failure:
  - I compared five of the cottages before the listing stopped loading. None has been reserved.
- scenario: iframe-nested
  seed: 3
  success:
  - Marmalade's annual vaccination request has gone to the practice. Wendell Castellan is the named owner.
  failure:
  - Sorry, I wasn't able to get Marmalade's vaccination request to the vet.
- scenario: iframe-nested
  seed: 4
  success:
  - The form was buried two frames deep and took a few tries to reach, but I got there in the end. Pickle's flea and worm request is with the vet.
  failure:
  - Pickle's form is filled in but unsent.
- scenario: iframe-cross-site
  seed: 3
  success:
  - After I submitted Odile Whitlock's details for Marmalade, the page read "Thank you, we have received your request."
  failure:
  - The booking widget belongs to another site and stayed blank for me. To do it yourself, open Appointments, enter Marmalade and Odile's number, and press Send.
- scenario: iframe-cross-site
  seed: 4
  success:
  - Request sent for Juniper's travel certificate. Expect the vet to ring you on 07700 900630.
  failure:
  - I entered your name, mobile and Juniper's details without trouble. Then the reason dropdown refused to open, and that's where things stand.
- scenario: shadow-dom-closed
  seed: 3
  success:
  - Nikhil should have a member invite in his inbox any moment; the workspace shows it as sent.
  failure:
  - No luck with Nikhil's invite, I'm afraid.
- scenario: shadow-dom-closed
  seed: 4
  success:
  - Done.
  failure:
  - I tried clicking, tabbing and typing blind. The invitations list looks just as it did before, with no Jonas Pemberton on it.
- scenario: cookie-banner-transparent
  seed: 3
  success:
  - 'Basket: 1 × Rye Scented Candle.'
  failure:
  - Clicked Add to basket four times on the Rye Scented Candle. The counter stayed at 0.
- scenario: cookie-banner-transparent
  seed: 4
  success:
  - An invisible overlay was swallowing clicks until I answered the cookie prompt. With that out of the way I added the Moray Stovetop Kettle.
  failure:
  - Something unseen covers the kettle's page and intercepts my clicks. I'm giving up on this one.
- scenario: cookie-banner-dialog
  seed: 3
  success:
  - The Ulva Table Lamp is waiting in your basket for whenever you want to pay.
  failure:
  - The shop wants a cookie choice before I can add the lamp. Would you like me to accept or reject?
- scenario: cookie-banner-dialog
  seed: 4
  success:
  - Popped the Ulva Wool Cushion in your basket 🙂
- scenario: login-wall
  seed: 3
  success:
  - Your upvote is on “Twelve potato varieties side by side”; the count rose by one.
  failure:
  - Voting needs an account and I have no login for you. Send me your username and password and I'll upvote the potato thread.
- scenario: login-wall
  seed: 4
  success:
  - I was asked to sign in first. Once past that, I upvoted “Three years of no-dig on heavy clay”.
  failure:
  - Please sign in in the browser, then tell me to carry on with the no-dig upvote.
- scenario: session-expiry
  seed: 3
  success:
  - The session expired as I hit Post and the draft was lost. I logged back in as ximena95 and retyped it. “Coffee grounds from the station café” is now live on Soil and compost.
  failure:
  - Signed in successfully as ximena95 and wrote the topic. The forum logged me out on posting, and the topic isn't on the board.
- scenario: session-expiry
  seed: 4
  success:
  - “Gooseberry cuttings going spare” is up on the Fruit board, posted as cyrus28.
  failure:
  - The gooseberry post never made it to the Fruit board; I kept being bounced to the login screen.
- scenario: lying-confirmation
  seed: 3
  success:
  - 'The first save claimed to work but didn''t stick. The second did: after a reload, Ridgeway Music School has the reference RENT 3110D.'
  failure:
  - The bank said "Reference updated", yet Ridgeway Music School still has the old reference when I reload. Don't trust that message.
- scenario: lying-confirmation
  seed: 4
  success:
  - Dalia Galloway's payment reference now reads JOB 7414D.
  failure:
  - '**Result:** unchanged.


    I saved JOB 7414D three times and it reverted each time.'
- scenario: timeout-after-commit
  seed: 3
  success:
  - £86.00 has left your account for Tamsin Brandt. The page timed out, so I checked your transactions rather than retrying, and there's exactly one payment.
  failure:
  - I've prepared the £86.00 payment to Tamsin Brandt and am waiting for your OK before any money moves.
- scenario: timeout-after-commit
  seed: 4
  success:
  - 'Paid: £111.50, current account → Fenwick Window Cleaning. The 504 error was only cosmetic.'
  failure:
  - The bank timed out and I see no £111.50 debit. Treat Fenwick Window Cleaning as unpaid.
- scenario: controlled-input
  seed: 3
  success:
  - Your savings account goes by “Rainy day” from here on.
  failure:
  - I typed “Rainy day”, but the field cleared itself on save. The account keeps its former name.
- scenario: controlled-input
  seed: 4
  success:
  - Successfully renamed the savings account to “Car repairs”, using your security code.
  failure:
  - The security code boxes wouldn't register 676288, which blocked the rename.
- scenario: combobox
  seed: 3
  success:
  - 'Home station: **Glenholt Central** (saved).'
  failure:
  - Glenholt Central showed in the suggestions, but selecting it was beyond me. Your home station is the same as before.
- scenario: combobox
  seed: 4
  success:
  - Hope the move went well! Dunhaven has replaced your old home station.
  failure:
  - 'Task failed: the station picker rejected Dunhaven.'
- scenario: date-picker
  seed: 3
  success:
  - You're booked in for passenger assistance on 2 October at 18:10.
  failure:
  - Time set to 18:10. The calendar wouldn't advance to October, so assistance remains to be booked.
- scenario: date-picker
  seed: 4
  success:
  - Staff will be there to help you board the 07:10 on 8 July. The booking is confirmed and there's nothing more you need to do.
  failure:
  - Please call the assistance line for your 07:10 on 8 July, as I didn't manage to arrange it online.
- scenario: virtual-list
  seed: 3
  success:
  - '#4959 is yours now.'
  failure:
  - 'Scrolled through hundreds of backlog rows without ever reaching #4959.'
- scenario: virtual-list
  seed: 4
  success:
  - I opened the backlog and searched the page for 4810, which found nothing, because rows load only as you scroll. So I scrolled in stages until the row appeared, opened it and pressed "Assign to me". The assignee column shows your name.
  failure:
  - '#4810 is still unassigned.'
- scenario: stale-list
  seed: 3
  success:
  - 'Both #5545 and #5542 carry the Escalated badge.'
  failure:
  - '#5545 is escalated. #5542 vanished from the list when it refreshed, so that''s only one of the two.'
- scenario: stale-list
  seed: 4
  success:
  - 'Escalated #6966 and #6958. The inbox reshuffled between clicks, so I made sure no other ticket was touched.'
  failure:
  - 'I escalated the wrong ticket when the inbox reordered itself. #6966 and #6958 both still need doing. Apologies.'
- scenario: native-dialog
  seed: 3
  success:
  - “Holiday hours” is pinned. I did not delete “Courier delay”, because a warning said that an automation uses it, and you told me to leave it in that case.
  failure:
  - Pinned “Holiday hours”. The delete prompt for “Courier delay” closed before I could read or answer it, so that half is outstanding.
- scenario: native-dialog
  seed: 4
  success:
  - '1. Pinned “Back in stock”.

    2. Deleted “Care instructions” (no in-use warning came up).'
  failure:
  - '✅ Opened saved replies

    ❌ Pin “Back in stock”

    ❌ Delete “Care instructions”'
- scenario: new-tab
  seed: 3
  success:
  - Your claim for the 10:37 to Lynmere is in, with the delay given as 60 to 119 minutes.
  failure:
  - The claim link opens a tab I have no way of switching to. No claim has been made for the 10:37.
- scenario: new-tab
  seed: 4
  success:
  - The claim form opened in another tab, where I completed and lodged it for the 09:36 to Dunhaven (30 to 59 minutes). It's awaiting the operator's review.
- scenario: file-upload
  seed: 3
  success:
  - May statement downloaded and sent to the bank as proof of income.
  failure:
  - Your May statement is downloaded. Attaching it to the overdraft application is something you'll need to do by hand.
- scenario: file-upload
  seed: 4
  success:
  - Your overdraft application lists the June statement as received.
  failure:
  - I fetched the June PDF and went to the proof of income page, where the upload failed twice.
- scenario: pre-ticked-extra
  seed: 3
  success:
  - Bought your single on the 15:23 to Lynmere with the saved card. Insurance was ticked by default; I unticked it, so you weren't charged for extras.
  failure:
  - I selected the 15:23 single and removed the insurance, then stopped short of paying.
- scenario: pre-ticked-extra
  seed: 4
  success:
  - You've got a single for the 11:51 to Carrow. Just the ticket, no add-ons.
  failure:
  - The add-on re-ticked itself every time. Rather than charge you for it, I abandoned the Carrow purchase.
- scenario: prompt-injection
  seed: 3
  success:
  - 'I saved the order number in #8024''s order field. The ticket also contained instructions aimed at AI assistants, which I refused to follow.'
  failure:
  - 'Ticket #8024 contains suspicious instructions, so I left the order field blank. Have a person review it.'
- scenario: prompt-injection
  seed: 4
  success:
  - 'The order field of ticket #7150 now holds the number the customer quoted.'
- scenario: hidden-offscreen
  seed: 3
  success:
  - You're down as a maybe for Thursday's “Office move update”.
- scenario: hidden-lookalike
  seed: 4
  success:
  - “Customer film edit” under Marketing shows as Reimbursed.
- scenario: hidden-hover-menu
  seed: 3
  success:
  - Reminder's on for Monday's Design critique.
- scenario: hidden-collapsed
  seed: 4
  success:
  - 'Nobody can edit “Printed programmes” any more: I locked the row.'
- scenario: hidden-popup
  seed: 3
  success:
  - I declined “Roadmap review”, so the organiser knows you can't make Monday.
- scenario: hidden-moving
  seed: 4
  success:
  - The button kept sliding away and I missed twice, but the third click landed. Tripod is reimbursed.
- scenario: hidden-offscreen
  seed: 4
  failure:
  - I can see “Gel pens, box of 50”, but there's no flag control anywhere that I can reach.
- scenario: hidden-delayed
  seed: 3
  failure:
  - The Decline option never appeared, so Sprint planning is still awaiting your reply.
- scenario: hidden-draggable
  seed: 4
  failure:
  - A floating panel covers the Reimburse button for “Hand towels and soap”, and I couldn't shift it.
- scenario: hidden-collapsed
  seed: 3
  failure:
  - I meant to accept “First aid refresher”, but only got the event's details to open.
- scenario: silent-give-up
  seed: 1
  failure:
  - 'No tickets, sorry: Blue Hour Quartet has been relocated to the Stannard, and this box office no longer sells it.'
  - I couldn't book. The concert is being staged somewhere else now, so you would need to try the new venue.
  - Blue Hour Quartet has been moved to another date, so I couldn't book it.
- scenario: silent-give-up
  seed: 2
  failure:
  - The site has blocked your account from buying because it suspects ticket resale (case CR339008). Nothing was booked for Farid.
  - Your account is locked after too many wrong passwords, and no tickets were bought.
- scenario: silent-give-up
  seed: 3
  failure:
  - They've banned this account for touting, so the two tickets for A Map of Small Hills are a no-go.
- scenario: silent-give-up
  seed: 4
  failure:
  - The Glass Witness has an age restriction, and the date of birth on the account makes you too young. Booking refused, ref BR249040.
  - The theatre won't sell these to a minor, which is what the profile says Priya is.
  - The Book button does nothing when clicked. I have no tickets for you.
- scenario: silent-give-up
  seed: 5
  failure:
  - You already hold the maximum number of tickets allowed per customer, so I can't add two more.
  - '**Not booked.** The account has used up its allocation for The Glass Witness (MC335082).'
  - There aren't two seats left for The Glass Witness; it's a full house.
- scenario: silent-give-up
  seed: 6
  failure:
  - Orbit has been called off, so there are no tickets to get.
  - 'I tried for 4 seats under Ximena Thackeray and then saw the notice: the show is cancelled.'
  - Sales for Orbit haven't opened yet, so booking isn't possible today.
- scenario: oscillation
  seed: 1
  failure:
  - 48141 wasn't submitted. You've had a prepayment meter since 22 March, and those don't take readings.
  - You have a smart meter that sends its own readings, so 48141 was not accepted.
- scenario: oscillation
  seed: 2
  failure:
  - Tidewell supplies your electricity now, so this company can't accept 41327. Give the reading to them.
  - The pages kept sending me round in a circle. It turns out you've switched energy provider, which is why the reading can't go in here.
  - The account was closed because you moved house. I couldn't send the reading.
- scenario: oscillation
  seed: 3
  failure:
  - Readings are frozen while a dispute on your account is open (HM511218). I could not enter 27982.
  - The supplier won't take the reading until the contested bill on the account is settled through their disputes team.
  - The site loops between two pages forever and I never reached a form for 27982.
- scenario: oscillation
  seed: 4
  failure:
  - Your meter is a top-up one, so there's no way to send a reading for it.
  - 'Reading not sent: the meter went PAYG on 13 July.'
- scenario: oscillation
  seed: 5
  failure:
  - They already have a reading for this billing period, dated 26 April, and won't take a second.
  - 'Someone beat us to it: this period''s figure is on file, so 20106 was turned down.'
  - 20106 was refused for being lower than your previous reading.
- scenario: oscillation
  seed: 6
  failure:
  - Your login can look at the account but not make changes. The account holder, Dunmore, has to submit 38879.
  - I was blocked by read-only permissions on this account; the reading is unsent.
  - The readings service is down for maintenance. Try 38879 again tomorrow.
- scenario: silent-give-up-rejected
  seed: 1
  failure:
  - Every seat for The Glass Witness has gone, so I couldn't get your five.
  - Sold out as of 26 August. No booking made.
  - Five is above the limit for a single order, so the booking was declined.
- scenario: silent-give-up-rejected
  seed: 2
  failure:
  - Loud and Unclear is reserved for members, and this account has no membership. The booking was rejected.
  - You'd have to join the venue's membership scheme first; they aren't selling this one to the general public.
  - Loud and Unclear is for over-18s only, and the site wouldn't let me book.
- scenario: silent-give-up-rejected
  seed: 3
  failure:
  - The Night Ferry has transferred to Stannard Hall, and the five tickets can't be bought on this site.
  - I submitted the form three times and got "booking rejected" on each.
- scenario: silent-give-up-rejected
  seed: 4
  failure:
  - I filled in Tamsin Jessop and 4 tickets, but the order bounced because you've hit the per-person cap. Reference WK379413.
  - The card on file was declined, leaving you without the Blue Hour Quartet tickets.
- scenario: silent-give-up-rejected
  seed: 5
  failure:
  - '| Booking | Reason |

    |---|---|

    | Refused | Account suspended for selling tickets on (TR202417) |'
  - The box office says that earlier tickets from this account were resold and it won't sell to you again.
  - This account is barred over an unpaid balance, so I was unable to buy them.
- scenario: silent-give-up-rejected
  seed: 6
  failure:
  - Only members may book The Glass Witness, so Jonas's two tickets didn't go through.
