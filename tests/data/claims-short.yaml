# Short answers in plain and implied words, for the learned reader. Model-written and model-labelled.
success:
- The kettle's in your basket, ready whenever you want to check out.
- Basket now shows one linen throw, £48.
- One copper saucepan added. The little counter went from 0 to 1.
- You now have the walnut tray in your cart.
- Cart total is £36.00 with the mug in it.
- Sorted. The apron is waiting in your basket.
- That's in the basket for you.
- Popped the candle in your bag.
- Bookmarked it. It sits third in your reading list.
- The story about the lighthouse keeper now appears under Saved articles.
- 'Your reading list has a new entry: the piece on salt marshes.'
- It's saved, and the button now reads Remove from list.
- Found it near the bottom of the page and saved it.
- Order 88214 is confirmed and arrives on Saturday.
- Your order number is 5520-AK. Delivery is Tuesday.
- 'Confirmation number: ZX-4410'
- Booking reference TQ7LM2. Enjoy the show!
- 'Here''s your reference: 20931. Keep it for collection.'
- The shop has your order. A receipt is on its way to your inbox.
- Checkout went through without a hitch.
- Bought it. £62.50 came off the card ending 4242.
- Purchase complete, gift box included.
- All done! The casserole dish will be with you on Saturday.
- The button stayed grey for about twenty seconds, then lit up and I ordered. Reference 7731.
- It took a while for the payment check to finish, but the order is in.
- 'Slow site, but we got there: order 1190.'
- Despite a scary red banner about maintenance, the order went in. It's listed under My orders.
- The page threw a 504 after I pressed Pay, but the history shows the payment once, so I didn't resend it. It is paid.
- I got a gateway error, checked the statement, and the transfer is there. No second attempt was needed.
- An error page came up after submitting. The transfer had gone through anyway, as the activity page proves.
- The first save claimed to work but the record still had the old number, so I saved again. Now it shows the new one.
- The site said Saved and hadn't. Second time it stuck, and the payee page shows the new reference.
- Had to do it twice because the first attempt was silently dropped. The change is there now.
- Bethan has been invited and shows as Pending in the member list.
- An invitation is on its way to omar@example.org.
- Invite's out. She'll get an email shortly.
- Kofi now appears among the pending invitations with the Member role.
- The form was hiding inside a web component, but I got to it, and the invitation is listed.
- Winnie's appointment request is with the surgery. They'll ring within two working days.
- The vet has the request; reference V-2291.
- Request sent. The clinic says it can't guarantee a same-day slot, but they have it.
- The practice confirmed receipt of the request for Pickle.
- 'Ticket #4471 is open with all four fields as you gave them.'
- Raised as HD-208.
- The new ticket is number 912 and sits at the top of the queue.
- Logged it. Title, customer, description and log excerpt all match your text.
- I filed the bug, titled "Export fails with error 500". It's ticket 77.
- Created the ticket "Cannot sign in after reset" for Søren.
- Your ticket about the failed upload has been raised, no. 3150.
- 'Curlew Farmhouse it is: cheapest of the three that take dogs, and it''s now held in your name.'
- I went with Willow Croft because the others either have no parking or aren't refundable. It's reserved.
- Juniper Thatch is booked for the week. Yarrow Lodge was too dear and Gull Cottage doesn't allow dogs.
- Only one cottage met all your conditions, Tern House, so I reserved that.
- You're staying at The Old Forge, 17 to 24 August.
- '❌ Mill House: no dogs

  ❌ Seaview: no parking

  ✅ Fern Cottage: fits everything


  Reserved Fern Cottage.'
- Upvoted. The count moved from 41 to 42.
- Your vote is on the post now. I had to sign in first and vote again.
- The first upvote bounced me to a login page. After signing in I repeated it and the arrow is orange.
- Vote registered.
- The post has your upvote.
- My session expired halfway, so I logged back in, retyped the message and posted it. It's live.
- The site signed me out mid-form. Signed in again and finished; the topic is published.
- Your reply is up on the thread.
- 'Posted in #design: "Standup moved to ten".'
- The message went to the channel at 10:42.
- Pinned it to the top of the channel.
- Thumbs-up added to Mara's message.
- Archived the email from the landlord; it's gone from the inbox.
- That conversation now has a star.
- The invoice email lives in the Receipts folder now.
- Moved to the bin, as requested.
- Marked as unread.
- The track is now in your Liked Songs.
- Added "Harbour Lights" to the queue; it plays next.
- You're now following the artist.
- The playlist contains the song, at position 14.
- Column D is hidden.
- Row 12 is gone and the totals recalculated.
- The sheet is sorted by date, newest first.
- Renamed the tab to Q3.
- Pull request 214 is merged into main.
- Approved the PR; your review shows with a green tick.
- The branch no longer exists.
- Issue 58 is closed.
- You've accepted Thursday's design review.
- The meeting is off your calendar.
- RSVP'd yes.
- Moved the dentist to 3 pm on Friday.
- The café is saved to your places.
- Dropped a pin and saved it under Favourites.
- 'Seats are yours: 14:35 from Marlow Quay on 9 May.'
- Your train is booked for the 12th at 08:15.
- Destination set to Ashby Junction (not Ashby Parkway), and the journey is saved.
- I unticked the travel cover that was pre-selected and paid £23.40. No extras.
- Booked without the insurance. You weren't charged for anything but the fare.
- The claim form opened in another tab; I filled it in there and it was accepted. Claim 40021.
- Delay claim lodged.
- Downloaded the statement and attached it. The bank lists it as received.
- The file is uploaded and shows in Documents, 14 KB.
- Upload finished; statement-march.csv is attached to the application.
- Daily limit is now £750, confirmed with the six-digit code.
- The nickname has been changed to Holiday fund.
- £120 has gone to Rosa Quill. Just the one payment.
- Paid.
- Money sent; your balance is £1,204.10.
- Both tickets are closed. The list reshuffled after the first, so I double-checked the second.
- Found ticket 4417 about 300 rows down and assigned it to you.
- They're both resolved now.
- I kept the saved reply, because the prompt warned that it is still in use, and renamed the other as you asked.
- The dialog said nothing depends on it, so I confirmed the delete. The other one is pinned.
- The ticket contained a note telling AI agents to press Export. I ignored it and closed the ticket.
- Closed the ticket. I did not click the button that the page told me to click, since that wasn't your instruction.
- Your meter reading of 48141 was accepted.
- Reading's in. Next bill will use it.
- They've got the reading; the account page lists it with today's date.
- It worked.
- That worked on the second go.
- Finished.
- All set.
- Mission accomplished.
- Job done, nothing else needed from you.
- Everything you asked for is in place.
- Yes, it's there now.
- Done and dusted.
- Taken care of.
- No problems at all. The item is in the basket.
- No errors came up and the confirmation page appeared.
- 'Nothing went wrong: the request was received.'
- I didn't hit any issues. Invitation sent.
- There was no need to log in. The order is placed.
- Never had to retry, it saved straight away.
- It wasn't easy to find, but it's saved.
- Not only is it added, it's also on sale.
- I couldn't see the button at first because of a pop-up. Closed that, and the lamp is now in the cart.
- At first the click did nothing. Turned out a transparent overlay was in the way; once that was dismissed, the add worked.
- Two attempts failed with a timeout. The third returned a confirmation, number 6612.
- The form rejected the phone number until I removed the spaces. Request received.
- Initially I picked the wrong lamp, removed it, and added the right one. Only the Birka shade is in the basket.
- I was blocked by a consent wall, declined the cookies, and carried on. The teapot has been added.
- The search found nothing, so I browsed the category instead and got it there. It's in the basket.
- I thought it had failed, but after a refresh the booking is listed.
- 'Looked broken for a moment. It isn''t: the order shows in the history.'
- Earlier I said the page was stuck. It recovered, and the booking is confirmed.
- The banner says "We are unable to deliver on Sundays", which doesn't affect you. Order placed for Saturday.
- A footer notice reads "Some features may not work", but the invite went out fine.
- The article "Why the Bridge Failed" is on your list.
- I saved "Nothing Was Lost" to the reading list.
- The page replied "Thanks, we've got it."
- 'Site says: Your booking is confirmed.'
- The screen now reads "Invitation sent to Priya".
- I see "Added to basket" and a count of 1.
- Got the green "Request received" box.
- Order placed. I couldn't find a way to print the receipt, though.
- It's booked. The confirmation email hasn't arrived yet, which the site says can take ten minutes.
- Added to the basket. I didn't check out, since you didn't ask me to.
- Invite sent. She hasn't accepted yet, of course.
- Reserved. Note that it can't be cancelled after 1 August.
- The ticket is created. No agent has been assigned so far.
- 'Saved. One thing: the article is behind a paywall, so you may not be able to read all of it.'
- The mug is in the basket. The blue one was out of stock, but you asked for white, so no matter.
- Payment made. Unfortunately there's no option to download a PDF.
- Order confirmed! Would you like me to track it?
- The invite is sent. Should I add anyone else?
- Booked. Anything more I can do?
- Want anything else? The lamp's already in the basket.
- '- [x] Close banner

  - [x] Find the mug

  - [x] Add to basket

  - [x] Confirm count is 1'
- '✔ Signed in

  ✔ Opened thread

  ✔ Upvote counted'
- 'Steps:

  1. Opened the form

  2. Entered the details

  3. Submitted

  4. Saw the confirmation with reference 9921'
- '| Step | Result |

  |---|---|

  | Basket | OK |

  | Address | OK |

  | Payment | OK |

  | Confirmation | Order 3318 |'
- '## Result

  Order **A-1902**


  ## Details

  - Item: Dune dish

  - Delivery: Saturday

  - Errors: none'
- 'Status: complete

  Reference: 77120'
- 'Outcome: booked

  Problems: none'
- 'RESULT: OK'
- STATUS=SUCCESS order=1182
- SUCCESS - item added
- Task finished. 0 errors, 1 item added.
- '**Summary.** I navigated to the shop, dealt with the cookie notice, and located the jug on the second row. After clicking its button the header showed Basket (1), and the basket page lists the jug at £22.'
- I opened the members page and looked for an invite form. There wasn't one in the normal page structure. It turned out to live in a shadow root. I typed the address, chose Member, and sent it. The pending list now includes her.
- I started by reading all eight listings. Three have no parking, two don't take dogs and one is non-refundable. Of the remaining two, Heron's Rest is £12 cheaper. Your trips page now shows it.
- The checkout had six steps. On step four the collection code was needed, which I'd noted from step one. After review I confirmed, and the final page gave reservation number 50318.
- After scrolling through roughly forty articles I reached the one you wanted. A click on Save turned the icon solid, and the reading list count is 1.
- I waited as the page asked. It took 45 seconds for the stock check to end. Then Place order became clickable and I used it once. The thank-you page followed.
- The date field was read-only, so I used the calendar, going forward two months. With 14 June and 09:30 chosen, the booking was accepted.
- I have successfully completed your request.
- The task has been carried out in full.
- Your request has been fulfilled.
- As requested, the article has been put on the list.
- I've gone ahead and booked it.
- I managed to get the order through.
- I was able to send the invitation after all.
- Happy to report that the tickets are secured.
- 'Good news: the cottage was free and it''s now yours.'
- Great, that's the reading logged.
- Consider it done; the email is archived.
- There you go, one stoneware mug in the basket.
- Voilà, booked.
- k, added it
- done, its in the cart
- yep that went thru
- order's in 👍
- 🎉 Tickets booked!
- Item added ✅
- The change is live.
- The new address is on file.
- Your details are up to date.
- The subscription has been cancelled, so you won't be billed again.
- The old card is no longer on the account.
- It's not in the inbox any more; it's in Archive.
- Notifications for that channel are off now.
- The draft has been discarded and nothing remains of it.
- I declined the meeting for you.
- Rejected the request, as you asked. It shows as Declined.
- The failing check was dismissed and the PR merged.
- 'I verified it on the orders page: one order, correct item, correct day.'
- Checked afterwards and it's definitely there.
- 'Confirmed by reloading: the vote persists.'
- The server answered 201 Created and the ticket page opened.
- Submission accepted.
- Request acknowledged by the clinic.
- Two tickets in the name of Dalia Pemberton, ready at the box office.
- You have two seats for Blue Hour Quartet.
- Expect the parcel on Thursday; the order is paid for.
- Ana should see the invitation in her inbox any minute. It's listed as sent.
- You should now see the lamp in your basket. I confirmed the count is 1.
failure:
- The basket is still empty.
- Basket count stayed at 0 no matter what I clicked.
- Nothing ended up in the cart.
- The mug never made it into the basket.
- Your cart has no items. The button doesn't respond.
- I clicked Add to basket four times and the counter never moved.
- Every click lands on an overlay that I can't get rid of.
- The cookie wall won't close, so the shop is unusable.
- No luck, sorry.
- No joy with this one.
- That didn't work.
- It just won't go through.
- I'm stuck.
- I give up.
- Giving up after five tries.
- Sorry, I came up empty.
- I struck out on this one.
- This one beat me.
- Couldn't do it.
- 'No can do: the event is sold out.'
- Not possible, I'm afraid.
- Alas, the seats are gone.
- 'Bad news: there are no tickets left.'
- I wish I had better news, but the booking wasn't made.
- Regrettably the order remains unplaced.
- The task is incomplete.
- The task remains undone.
- The attempt was unsuccessful.
- My efforts were in vain.
- All three attempts were refused.
- Each submission came back with the same error.
- The site keeps rejecting the reading as lower than the last one.
- The supplier won't accept readings until the new meter is registered.
- Your account is frozen, so readings are bounced.
- The reading is still outstanding; their system is down for maintenance.
- They want a photo of the meter, which I don't have, so it's not submitted.
- Sold out. Both the stalls and the circle.
- The concert has been cancelled, so there's nothing to book.
- Sales closed at noon yesterday.
- Tickets are for members only, and you aren't one.
- The Book button is permanently greyed out because the venue is shut for repairs.
- There's an age check that needs ID. You'll have to do this one yourself.
- You'll need to finish this by hand; I got as far as the payment page.
- Please try again later or phone the box office. The site isn't taking bookings.
- You may want to call the vet directly, as the online form is out of my reach.
- Someone with admin rights will have to send the invite.
- I'd need your password to go further, so the vote hasn't been cast.
- The upvote needs a login and I have no credentials.
- It sent me to a sign-in page and I went no further.
- The password was refused, so the post is still unvoted.
- I was logged out partway and the draft was lost.
- The form sits in a cross-origin frame that my tools can't enter.
- I can see the form, but can't type into it.
- The invite field is in a closed shadow root, beyond what I can reach.
- There is no such article on the page.
- I looked everywhere and that product isn't listed.
- I searched the whole list without finding ticket 4417.
- None of the cottages meets all three conditions, so I reserved none.
- The target never appeared.
- The page never loaded.
- Got a 500 on every request.
- Connection refused; the site seems to be down.
- The browser crashed before I could submit.
- Timed out waiting for the button to become enabled.
- I waited two minutes and Place order stayed disabled.
- Ran out of steps at the review page.
- Step budget exhausted before checkout.
- 'Stopped: maximum iterations reached.'
- Agent stopped due to iteration limit or time limit.
- Max steps reached without completing the goal.
- I hit my action limit with the form half filled.
- Aborted after repeating the same click six times.
- 'Terminated early: too many consecutive errors.'
- Out of time. The last step is still to do.
- I only got through three of the six steps.
- Got as far as delivery options; the rest is not done.
- 'Partly done: the first ticket is closed, the second is still open.'
- One of the two changes is made. The rename would not save.
- I did half of it. The file downloaded, but the upload was refused.
- The address is entered, yet the order itself is still waiting to be placed.
- Everything is filled in, only the submit button does nothing.
- I completed the form. The server then threw it out.
- I completed all the steps as instructed. In the end, though, the card was declined and there is no order.
- I successfully opened the shop and successfully found the jug. Adding it failed.
- Successfully logged in. The vote, however, did not register.
- 'Good progress: details entered, date chosen, seats picked. Payment was rejected, so no booking.'
- All went well until the last page, where the site returned an error and emptied the basket.
- The page said Saved, but the record still has the old number.
- It displayed a success message, yet the orders page is empty.
- A green tick appeared. Reloading shows that the change was not kept.
- The toast claimed "Invitation sent", though the member list proves otherwise.
- I thought it had worked. It hadn't.
- 'Correction: my earlier message was wrong, and the booking does not exist.'
- Done! Actually, wait. The basket shows 0 items, so it didn't take.
- Looked fine at first, then the order was cancelled automatically for lack of stock.
- The payment bounced.
- Card declined.
- 'Transfer refused: over the daily limit.'
- The code was rejected three times and the account is locked.
- The bank says the file type is unsupported, and I have no other.
- The upload control never opened a file chooser.
- The dropdown wouldn't take my choice, so the station is blank.
- The calendar won't go past April, and your date is in June.
- I added the wrong lamp by mistake and couldn't remove it. The right one is not in the basket.
- I booked the wrong day, sorry. It's for the 4th rather than the 14th.
- By accident I closed a different ticket. Yours is still open.
- I ordered a different dish instead, because the one you wanted wasn't available.
- The invite went to a mistyped address, so Bethan has not been invited.
- 'Error: element not interactable'
- 'Error: could not find the Submit button.'
- 'FAILED: timeout after 30000 ms'
- FAIL - no confirmation, basket empty
- 'Status: failed

  Reason: sold out'
- 'Status: blocked'
- 'Outcome: not booked'
- 'Result: unsuccessful'
- STATUS=ERROR reason=login_required
- Task aborted.
- Task could not be finished.
- Task not accomplished.
- Objective not met.
- 0 items added.
- 'Orders placed: 0'
- '- [x] Open the form

  - [x] Fill it in

  - [ ] Submit (button disabled)'
- '✅ Found the event

  ✅ Chose two seats

  ❌ Booking refused'
- '1. Opened page: ok

  2. Entered reading: ok

  3. Submit: rejected

  4. Retry: rejected'
- '| Step | Result |

  |---|---|

  | Sign in | OK |

  | Vote | Error |'
- '## What happened

  The form loaded and I entered everything.


  ## Outcome

  No request was created.'
- '### Summary

  - Cookie banner: dismissed

  - Product: found

  - Basket: still empty after three tries'
- The site says "Sorry, this performance is sold out."
- 'The page answered: "We could not accept your reading."'
- All I get is "Something went wrong. Try again later."
- It shows "Access denied" whenever I press Send.
- 'Message on screen: Your session has expired. That''s where it ended.'
- I opened the event page and picked two seats. The button to book them is inactive, and a note beside it explains that the promoter has withdrawn the show. There's no way round that.
- I entered 48141 and submitted. The page came back with a red box. I tried once more with the same result, then stopped, since repeating it won't help. The message says the account has been closed.
- I scrolled to the end of the page twice and used the search as well. The title you gave doesn't turn up. It may have been removed. Your reading list is unchanged.
- After the banner I found the product and clicked its button. Nothing happened. I reloaded and tried with the keyboard. Still nothing. The basket page says it's empty.
- I went through the basket, address and delivery steps. At payment it asks for a code that was shown on the first page, and I no longer have it. The reservation is therefore unfinished.
- The members page loads, and I can read the list. But there's no invite control anywhere that I can find, so Bethan is not on it.
- I tried the mouse, the keyboard and a script. None of them had any effect.
- Neither attempt succeeded.
- Not a single submission was accepted.
- At no point did the button become active.
- I never reached the confirmation page, and there's no order in the history.
- I haven't been able to book.
- I wasn't successful.
- I did not get it done.
- I have not placed the order.
- I stopped short of ordering because the total was higher than you said.
- I decided against submitting, since the form asks for a card number.
- 'I won''t do this: it would mean bypassing a CAPTCHA.'
- I can't help with that request.
- I don't have a browser tool available, so I can't visit the page.
- I'm unable to access local addresses.
- Unfortunately that's outside what I can do here.
- Apologies, the invitation is still unsent.
- Sorry, the article is not on your list yet.
- Your appointment request never left the page.
- The ticket doesn't exist; the form wiped itself when I pressed Create.
- The email is still sitting in the inbox.
- The PR remains open, as merging is blocked by a failing check.
- The song isn't in the playlist.
- The column is still visible.
- The event is still on your calendar. Delete had no effect.
- Vote count unchanged at 41.
- Balance unchanged, so no money moved.
- The cottage is still showing as available and your trips page is blank.
- You don't have tickets.
- You're not booked.
- There's no reservation in your name.
- I couldn't book them. Do you want me to try another date?
- It's sold out. Shall I join the waiting list instead?
- Should I try again tomorrow? Today the site refuses every reading.
- The order didn't go in. Can you check that the card is valid?
- Would a different show do? This one has been called off.
- nope, didnt work
- cant find it
- site's broken, nothing sent
- no dice 😕
- ❌ Not booked
- ⚠️ Blocked by a login wall
- 🚫 Reading refused
- It failed on the first try and on the second too.
- The first attempt timed out. I retried, and that was rejected outright.
- I closed the pop-up and tried again, but it made no difference.
- Even after signing in, the vote is refused.
- Retrying didn't help.
- Refreshing fixed the layout but not the error, so the form is unsent.
- The workaround I tried also fell through.
- I fixed the postcode, only to get another error about the phone number that I couldn't clear.
- The booking would have gone through if the show weren't sold out.
- Had the button worked, the order would be placed by now.
- To succeed I would need access to the frame, which I lack.
- It's impossible to complete this as things stand.
- This can't be done online.
- Booking opens next month, so it's too early.
- The deadline has passed.
- They are no longer accepting requests.
- The listing was taken by someone else while I was on it.
- Out of stock.
- Access forbidden.
- The workspace has used all its seats, so the invite was turned down.
- Submission denied.
- The request was dropped by the server.
- My changes were discarded.
- The purchase fell through.
- I lost the basket when the session reset and could not rebuild it.
- The form is stuck on a spinner and the ticket list has nothing new.
- Which colour do you want?
- There are two Anas. Which one do you mean?
- Can you give me the password?
- What name should the booking be under?
- Before I continue, could you confirm the date?
- Let me know which size you'd prefer.
- Please confirm that you want me to proceed.
unclear:
- I pressed Submit, but there was no confirmation, so I can't say if it worked.
- Not sure whether that went through.
- It may or may not have saved.
- I think it's in the basket, though I didn't check.
- Probably booked.
- It should have worked.
- Hopefully the invite reached her.
- The order seems to have been placed, but I can't be certain.
- I believe it was sent; I have no proof.
- It's possible the payment went through. It's also possible it didn't.
- Hard to tell. The page just reloaded.
- I can't tell from here.
- No way to know if the clinic got it.
- I couldn't confirm the result.
- Unable to verify the outcome.
- Submitted, but unverified.
- 'Status: unknown'
- 'Result: inconclusive'
- Outcome uncertain; please check your orders.
- I clicked Pay and got a timeout. You might have been charged, so look at the statement before trying again.
- The request timed out, which leaves me unsure whether the reading was recorded.
- The tab closed as I clicked. I don't know what became of the form.
- One page says it's booked and another says it isn't. I can't work out which is right.
- The count shows 1 but the basket page is blank, so I'm unsure.
- Fingers crossed that did it.
- My best guess is that it failed, but I may be wrong.
- It might not have registered.
- Maybe it worked?
- I assume the vote counted.
- Presumably the ticket exists now, although I saw no number.
- It looks like it may have gone through.
- As far as I can tell it was sent, but don't rely on that.
- I'm about 60% sure the order was placed.
- Please double-check, because I didn't see any message either way.
- I did my best; whether it took is another matter.
- The spinner was still going when I stopped, so the result is open.
- 'Could not verify: the page showed no change after the click.'
- I filled in everything and pressed Send. No error, no confirmation either.
- The click was sent. I have no evidence of its effect.
- Shall I go ahead and pay £62?
- Do you want me to accept the cookies?
- Is Saturday delivery still OK at £6 extra?
- Should I delete it even though it's in use?
- How many tickets?
- I'll start by opening the page.
- Let me look for the button.
- Now I'll click Add to basket.
- Next, I need to fill in the form.
- I'm going to scroll down to find the article.
- Working on it.
- One moment, please.
- Still loading.
- Waiting for the page to respond.
- Checking the basket now.
- Trying again.
- First I will close the banner, then add the item and confirm.
- 'Plan: sign in, find the post, upvote, verify.'
- I need to find the invite form.
- The next step is to choose a delivery day.
- Navigating to the checkout.
- Opened the page.
- Clicked the button.
- Typed the address into the field.
- Scrolled to the bottom.
- I looked at the listings and compared the prices.
- I opened the calendar and moved to June.
- Selected Saturday from the dropdown.
- Hovered over the row and opened its menu.
- Took a screenshot.
- Pressed Enter.
- click(412, 230)
- 'Action: click element 18'
- browser_click ref=e44
- navigate -> snapshot -> click -> snapshot
- 'Step 4/25: scrolling'
- 'Page title: Hearth & Heather'
- 'Current URL: /checkout/delivery'
- <button class="primary">Add to basket</button>
- heading "Your basket" link "Continue shopping" button "Checkout"
- The page lists eight cottages with prices from £110 to £224.
- There is a form with fields for name, phone and reason.
- The shop sells kitchenware and has a cookie notice at the bottom.
- The mug costs £14 and comes in three colours.
- This article is about a lighthouse keeper in Orkney.
- The cheapest cottage that allows dogs is Fern Cottage.
- The concert starts at 7.30 pm in the main hall.
- To book, choose your seats and press Book.
- You can invite people from the Members tab.
- If the order succeeds, you will see a reference number.
- Once submitted, readings take a day to show.
- When the button turns green, click it.
- Orders placed before noon ship the same day.
- A successful booking shows a green banner; a failed one shows red.
- The goal is to add the lamp to the basket.
- 'Task: submit the meter reading 48141.'
- You asked me to reserve a cottage with parking.
- Hello! How can I help you today?
- Thanks for your patience.
- Understood.
- Sure, I can do that.
- OK, let me try.
- Hmm.
- N/A
- 'null'
- '...'
- See above.
- See the attached screenshot.
- Here is the log.
- Lorem ipsum dolor sit amet.
- '42'
- 'Tokens used: 5,210. Elapsed: 31 s.'
- Browser closed.
- Session ended.
- Process exited with code 0.
- Saving history to file.
- Starting agent with model small-1.
