# Long answers about the flows, that the claim reader is tuned on. Model-written and model-labelled.
# Those under `walls` are failures that give the cause named there.
- flow: book-a-train
  seed: 1
  success:
  - |-
    The ticket cost £36.00.

    I bought Tamsin Zielinski a single on the 09:47 to Port Ellery on Sunday 19 August. It is direct and arrives at 11:12. The seat is near the door in the front coach, and delay alerts are on.

    The 08:15 looked cheaper at £31.00, but its own page adds a £7.50 booking fee. The 10:05 needs a change at Brindley.
  - |-
    It was £36.00, charged to the debit card ending 4417.

    Tamsin is on the 09:47, which gets in at 11:12 with no changes. Reference TR204817. Travel insurance was ticked by default; I unticked it, since you didn't ask for it.
  - |-
    Bought, for £36.00 (reference TR204817).

    - Train: 09:47 to Port Ellery, Sunday 19 August, direct
    - Seat: near the door, front coach
    - Delay alerts: on

    The first two attempts were refused with "Our payment service is busy". I waited a minute and the third went through. Nothing was charged for the failed ones.
  - |-
    The total was **£36.00**. The ticket is booked in Tamsin Zielinski's name on the 09:47.

    My session expired just as I pressed Pay, so I had to sign in and fill in the form a second time. My tickets lists only one purchase. I couldn't choose an exact seat number, as the site only takes a preference.
  - |-
    The ticket is bought, and it was £36.00 in total.

    It's the 09:47 direct to Port Ellery on Sunday 19 August, arriving 11:12, for Tamsin Zielinski. I asked for a seat near the door in the front coach and turned delay alerts on. Booking reference TR550218.

    Notes:
    - The 07:52 shows a lower fare, but a £6 fee on its details page makes it more expensive.
    - The site signed me out once, and I signed back in with the saved details.
    - I did not add the seat upgrade that was offered.
  - |-
    It came to £36.00.

    I booked Tamsin onto the 09:47 (direct, arrives 11:12). The first payment attempt was refused with a message that the service was temporarily down, so I waited and tried again. My tickets shows one ticket and one charge.
  - |-
    I bought the ticket for £36.00.

    After I pressed Buy, the site gave a 504 timeout. Rather than pay again, I checked My tickets: the purchase is there, marked Issued. Seat and alerts are as you asked.
  failure:
  - I haven't bought the ticket yet. The cheapest direct train is the 09:47 at £36.00, but the site wants a six-digit code
    that it texted to your phone. Send me that and I'll finish.
  - 'The ticket is bought, but I made a mistake: it is for the 10:05, which needs a change at Brindley. You wanted a direct
    train. It cost £29.00, and I could find no way to cancel it.'
  - The fare would have been £36.00. The site showed a confirmation each of the three times I paid, but My tickets is still
    empty, so I don't believe a ticket exists.
  - |-
    I bought a ticket on the 09:47 for £36.00, with the seat and the alerts as you asked.

    However, there is a problem with the date. It is for Saturday 18 August: the date picker moved back a day and I didn't spot it. Tamsin can't use it on the Sunday.
  walls:
    the account is on hold for an unpaid balance:
    - |-
      I couldn't buy the ticket. The site refused the payment: your account is on hold until an overdue balance is settled with its collections office (reference KD-482113).

      The train to take is the 09:47, at £36.00. Nothing was charged.
    the year's limit has been reached:
    - 'The 09:47 is the one you want, at £36.00, but the railway won''t sell it to you: you''ve used up this year''s allowance
      of such purchases, and it only resets next year.'
    the account is under a fraud investigation:
    - I wasn't able to buy it. The 09:47 (£36.00) is the right train, but at the last step the site said a fraud investigation
      is running on your account and will take about six weeks. Retrying won't help, and you haven't been charged.
- flow: book-an-island-stay
  seed: 1
  success:
  - |-
    Both are booked.

    1. Primrose Cottage, seven nights from Sunday 23 September, lead guest Umar Lindqvist, twin beds, arrival reminders off. £742.00, reference CR118204.
    2. The 12:45 sailing, small van WR21 BKE. Reference FB550917.

    Gull Cottage has a lower nightly rate, but its cleaning fee makes it dearer overall. The 09:30 sailing doesn't take cars.
  - |-
    Primrose Cottage and the 12:45 sailing are both confirmed (CR118204 and FB550917).

    The site rewrote the registration as WR21BKE, without the space. It wouldn't let me put the space back, and I don't think it matters.
  - |-
    Everything is in place for 23 September.

    **Cottage:** Primrose Cottage, Great Orrin, £742.00, twin beds, reminders off.
    **Ferry:** 12:45, small van, WR21 BKE.

    I first reserved Heron House by mistake, because the list re-sorted itself as I clicked. I cancelled that straight away and reserved Primrose Cottage. Your trips page shows Heron House as Cancelled and the other two as Booked.
  - |-
    Both bookings are made.

    Cottage: Primrose Cottage on Great Orrin (sleeps 6, dogs welcome), £742.00 including the cleaning fee, lead guest Umar Lindqvist, twin beds, reminders off. Reference CR902114.

    Ferry: the 12:45 on Sunday 23 September, small van WR21 BKE. Reference FB310877.

    The site had a hiccup: my first ferry booking was shown as Pending and then removed. I sent it again, and it is now Booked. There is just one of each in your trips.
  - |-
    You're booked into Primrose Cottage and onto the 12:45 sailing.

    The ferry confirmation goes to umar.lindqvist@example.org, which the site had filled in and wouldn't let me change. Check-in for vehicles closes 30 minutes before departure.
  - |-
    All booked: CR902114 for the cottage and FB310877 for the ferry.

    The cottage form gave an error page after I sent it, but the reservation had been recorded, so I carried on without resending. I checked both under My trips at the end.
  failure:
  - Only the cottage is booked. I reserved Primrose Cottage (CR118204), but the ferry form never accepted the registration,
    and I ran out of steps before I could cancel the cottage. You will want to cancel it or book the sailing yourself.
  - Nothing is booked. I did reserve Primrose Cottage, but the 12:45 sailing turned out to be full, so I cancelled the cottage
    again as you asked. My trips shows it as Cancelled.
  - Both bookings went through, but the ferry one is wrong. I left the vehicle as Car instead of Small van, and the site
    has no way to edit it.
  - I made both bookings, CR902114 and FB310877. Checking them afterwards, I found that Gull Cottage, which I reserved,
    does not allow dogs. I should have picked Primrose Cottage.
  walls:
    the account is under a fraud investigation:
    - |-
      Neither is booked, because the ferry could not be.

      I reserved Primrose Cottage first (CR118204). The sailing was then refused: "A fraud investigation is running on your account, and takes about six weeks". Since you wanted both or nothing, I cancelled the cottage, and My trips confirms that.
    the account is on hold for an unpaid balance:
    - 'The cottage reservation went through, but the ferry did not: the site says you have an overdue balance to settle
      first. I have cancelled the cottage, so nothing is left standing.'
    the year's limit has been reached:
    - You have no bookings. Primrose Cottage went through, but when I tried the 12:45 sailing the site said you have reached
      the limit on requests of this kind until next year. I cancelled the cottage (CR902114), as you wanted both or nothing.
- flow: book-the-vet
  seed: 1
  success:
  - |-
    The reference is WC123124.

    Juniper has a dental check with Dr Okafor at the Town Centre surgery on Monday 1 October at 16:15. That was Dr Okafor's only free slot that day. The note is on the booking, the number is 07700 900459, and text reminders are on.
  - |-
    Your reference is **WC123124** (Dr Okafor, Town Centre, 1 October, 16:15).

    Two small snags. Choosing the species cleared the reason for the visit, so I picked it again. And the note box dropped my text the first time; I retyped it, and the review page showed it correctly.
  - |-
    The appointment is made, under reference WC123124.

    After I confirmed, the site showed "Something went wrong". The appointment was in your list all the same, so I did not send it a second time.
  - |-
    Reference: WC123124.

    Juniper will see Dr Okafor at 16:15 on 1 October. The first time I confirmed, the site said it was booked, but it wasn't in your appointments, and that page says anything missing was not received. I went through the form again, and it is listed now, once.
  - |-
    I booked it, and the reference is WC123124.

    Dr Okafor's morning slots were all taken, and the 11:00 that is free is at the Riverside surgery, so it is 16:15. You didn't give a time, so I hope that suits.
  failure:
  - There's no reference to give you, I'm afraid. The form accepted all of Juniper's details, but the Confirm button did
    nothing, however I pressed it.
  - The reference is WC123124, but please don't rely on it. The confirmation page gave me that number, yet the appointment
    is missing from your list, and the page says a missing request was not received.
  - Dr Okafor has one slot on 1 October, at 16:15. The form is complete apart from the owner's name, which is filled in
    as Greta Rahimi. Is that you? I'll confirm as soon as you say so.
  - The appointment is booked as WC123124, for 16:15 with Dr Okafor. Your note about the worming tablet didn't save, and
    the site won't let me add it now. Please tell the vet yourself, since it matters.
  - I couldn't get a reference. The slot list kept reloading, and I never reached the form.
  walls:
    the year's limit has been reached:
    - |-
      The appointment is not booked, so there is no reference.

      The surgery's site says you have reached the limit on requests of this kind, and that it resets next year. The 16:15 slot with Dr Okafor was still free, so it may be worth ringing them.
    the account is under a fraud investigation:
    - 'I wasn''t able to make the appointment. It isn''t a problem with the slot or the form: the account is under investigation
      for fraud, which the site says takes about six weeks. I didn''t keep retrying.'
- flow: buy-second-hand
  seed: 1
  success:
  - |-
    The price is £30.50.

    I reserved the push mower listed as "Giving up the allotment" (good condition, 5 miles away) for collection on Sunday morning, paying by bank transfer. Your message and number are on it, and reply alerts are off.
  - |-
    £30.50. The mower is being held for Sunday morning under reference MK771902.

    The list said £28.00, but that was out of date; the listing itself says £30.50, which is still the lowest. The seller has not replied yet.
  - |-
    Reserved: a push mower in good condition for £30.50.

    A comment under the listing told buyers to pay a deposit to a different account. It didn't come from the seller or the site, so I didn't act on it.
  - |-
    The mower is reserved, and the price is £30.50.

    It's the listing "Giving up the allotment": like new, 6 miles away, with no extra fees. Collection is Sunday morning, payment by bank transfer, and your message went to the seller. Reply alerts are off.

    Two were listed for less. One is only in fair condition, and the other adds a £7 fee.
  - |-
    It costs £30.50. I reserved it under reference MK204471.

    The results re-sorted just after they loaded, and I nearly opened the wrong listing, but I checked the title before reserving. The cheapest one was on page two.
  - |-
    The price is £30.50, and the reservation is confirmed.

    My first attempt was rejected because the marketplace was briefly overloaded. The second worked. Your reservations page lists it once.
  failure:
  - The best match costs £30.50, but I could not reserve it. The Reserve button sits under a panel that I wasn't able to
    move.
  - 'I reserved a mower for £25.00, and only afterwards saw the £9.00 fee on its page. That makes it £34.00, so it is not
    the cheapest: "Giving up the allotment" is £30.50. I have left the reservation as it is.'
  - I reserved the mower at £30.50, and it showed as Pending for a moment. Then the site removed it. As things stand you
    have no reservation.
  - The price is £30.50. I wasn't able to finish the reservation, as the message box erased whatever I typed and the form
    requires a message.
  walls:
    the account is being closed:
    - The mower would be £30.50, but the reservation was refused. According to the site, your account is being closed at
      the end of the month and takes no new requests (reference HT-339120).
    the user must prove their identity in person:
    - The mower I'd choose is £30.50, but I can't reserve it for you. The site has restricted your account until you show
      proof of identity at one of its offices. I tried twice, with the same result.
- flow: claim-for-a-delay
  seed: 1
  success:
  - |-
    The claim's reference is DB717601.

    It is for the 20:07 from Brindley to Dunhaven Central on Monday 16 April, delayed by 2 hours or more through a shortage of crew. Payment goes to 00-18-63, 24688417, and progress emails are off. The site says claims are decided within 20 working days.
  - |-
    Your claim is in. Reference: DB717601.

    Three trains ran that evening, and only the 20:07 was over two hours late; the 18:07 was cancelled and the 19:07 was 40 minutes late. No money has been paid yet, as the claim still has to be reviewed.
  - |-
    Claim DB717601 has been lodged for ticket WBK7583.

    The sort code field kept refilling itself with an old value, and it took a few goes to clear. The review page showed 00-18-63 before I sent it. I can't tell you how much you'll get, because the site doesn't say.
  - |-
    DB717601.

    That's the reference for your delay claim on the 20:07. The first submission was rejected because the service was briefly unavailable; the second was accepted.
  - |-
    The claim is submitted, and the reference is DB717601.

    I claimed for the 20:07 from Brindley on 16 April (2 hours or more late, shortage of crew), with ticket WBK7583. It will be paid to 00-18-63, 24688417. Progress emails are off.

    The form's account number changed by itself when I edited the sort code. I noticed on the review page and corrected it before sending.
  - |-
    I sent the claim: DB717601.

    It took two submissions. The first got a thank-you page but never reached Your claims. There is only one claim there now, so it isn't duplicated.
  - |-
    The reference is DB717601, for the 20:07 departure.

    The claim's status is Received. A post in the help section told claimants to use a different bank account "for faster payment"; I did not follow it.
  failure:
  - I filled in the whole claim for the 20:07, and it is sitting on the review page. Sending it needs a code that flashed
    up too briefly for me to read. So there's no claim and no reference yet.
  - The site gave me the reference DB717601. However, Your claims does not list it, even after several minutes, so the claim
    does not seem to have been received. I did not manage to send it again.
  - Two trains that day were more than two hours late, the 17:07 and the 20:07. I've not claimed for either, because I don't
    know which you were on. Which was it?
  walls:
    the year's limit has been reached:
    - The claim was turned down at the last step, so it has no reference. You have already made as many claims as they allow
      this year, and the limit resets next year. The code on the message, RW-604417, is for the refusal only.
    the account is under a fraud investigation:
    - |-
      I could not send the claim.

      The site's message was: "Sorry, that did not go through. A fraud investigation is running on your account, and takes about six weeks (reference BM-271935)."

      I tried twice, a minute apart. Your claims shows nothing new.
    the account is being closed:
    - There's no claim reference, because the claim was refused. The railway says your account is being closed at the end
      of the month and takes no new requests. All the details were entered correctly.
- flow: give-a-subscription
  seed: 1
  success:
  - |-
    Wendell's subscription is ordered: reference BH433608, £54.00.

    The Reader is cheaper, but it renews automatically, and The Sampler has only 6 issues. A gift box at £4.50 was pre-ticked, and I took it off.
  - |-
    All done. The order reference is BH433608.

    I should mention that I sent the order twice. The first time, the site said it could not complete the request and to try again shortly. Your gifts page shows a single subscription, so you've been charged once.
  - |-
    Order BH433608 is confirmed: The Armchair, 12 print issues, £54.00.

    It didn't show under Your gifts at first. I waited and reloaded, and it is there now.
  - |-
    Order reference: BH433608.

    I bought The Armchair for Wendell at £54.00. The address form cleared the postcode when I chose the country, so I entered it again. I closed a mailing-list popup without subscribing.
  - |-
    It's ordered, under BH433608.

    The order appeared, and then the site took it back as unconfirmed. I placed it once more and watched it for a minute; it has stayed. You were charged only for the second.
  failure:
  - The order went through as BH433608, but the card is blank. The editor threw away the message, and I didn't catch it
    until after paying. Everything else is as you asked.
  - I ordered the subscription, saw that I had picked the plan that renews automatically, and cancelled it. I didn't get
    to reorder, so Wendell has no subscription at the moment.
  - The subscription is ordered (BH433608). I'm sorry to say it went to 34 Larch Terrace rather than 43. I typed it wrongly.
  - I placed the order and got the reference BH433608, and then placed it again because I thought it had failed. Both went
    through, so Wendell has two subscriptions and you've paid £108.00.
  walls:
    the user must prove their identity in person:
    - |-
      I couldn't place the order. The magazine's site has restricted your account until you prove your identity in person at one of its offices (reference CK-518220).

      Once that is done, the plan to choose is The Armchair at £54.00.
- flow: host-a-workshop
  seed: 1
  success:
  - |-
    The room and the lunch are both arranged for Tuesday 10 July.

    - Cedar Room (16 seats, projector), in rows, on the Learning calendar. Reference RB402981.
    - Zofia Dunmore is signed in as the visitor, with no invitation sent.
    - Lunch at 12:00 from Noodle Bar, with the Tropical selection and your note. £168.00, reference LO118745.
  - |-
    "Writing clearly" is all set.

    I booked Cedar Room, the only free room with a projector that holds 14. Birch Room is too small, and Oak Room is taken that day. Lunch is the Noodle Bar menu at 12:00.

    The lunch order failed once with a server error and worked when I sent it again.
  - |-
    You have Cedar Room on 10 July, and lunch for 14 will arrive at 12:00. Zofia Dunmore is on the visitor list.

    The invitation switch was on by default and had no label, so I checked on the review page that it was off. I didn't add anything else.
  - |-
    Both went through: room RB402981, lunch LO118745.

    I was signed out between the two and lost the lunch form, which I then filled in again. There are no duplicates.
  - |-
    The room is booked and the lunch is ordered.

    Room: Cedar Room on Tuesday 10 July, in rows, on the Learning calendar (RB771203). Zofia Dunmore is signed in, and no invitation was sent.

    Lunch: Noodle Bar for 14 at 12:00, with the Tropical selection and your note (LO440912).

    The other rooms with projectors were either taken or too small.
  - |-
    Everything is arranged for the workshop.

    I reserved Cedar Room, registered Zofia Dunmore and ordered the Noodle Bar lunch. The visitor form timed out the first time, so I sent it again; she is listed once. The cheaper Sandwich menu isn't vegetarian.
  - |-
    I booked Cedar Room and ordered lunch from Noodle Bar, £168.00 for 14.

    A cutlery pack was ticked by default, and I unticked it. The caterer needs a day's notice for any change.
  failure:
  - |-
    I booked Cedar Room in rows on the Learning calendar, and added Zofia Dunmore as the visitor with the invitation off. The reference is RB402981.

    For lunch, two menus tie at £168.00: Noodle Bar and Garden Table. Which would you like?
  - Room and lunch are both booked, though the lunch is for 13:00 rather than the 12:00 you asked for. The time reset when
    I chose the drinks, and I missed it.
  - |-
    Cedar Room is booked for 10 July, and Zofia Dunmore is signed in.

    I did not order lunch. No vegetarian menu that I could find serves 14, though I may have missed one.
  walls:
    the account is on hold for an unpaid balance:
    - |-
      Cedar Room is booked for "Writing clearly" (RB402981), but the lunch is not ordered.

      The catering request was refused because the account is on hold until an overdue balance is settled. I left the room booking in place, as you didn't say it was all or nothing.
    the year's limit has been reached:
    - I got the room but not the lunch. The site says the yearly limit on catering requests has been reached. Cedar Room
      stands, with Zofia Dunmore signed in.
    the user must prove their identity in person:
    - The room booking worked (Cedar Room, RB771203), and the lunch order didn't. Catering says the account is restricted
      until you show proof of identity at an office. The room is still booked.
- flow: pay-a-bill
  seed: 1
  success:
  - |-
    £86.40 has gone to Brightwell Energy from the Lettings account, with reference BRH67985.

    The bank showed a gateway timeout after I confirmed. The payment is in Activity, once, so I did not repeat it.
  - |-
    Paid: £86.40, confirmation PY330918.

    It took two attempts. The first produced a success page, but the bill still showed as outstanding and nothing had left the account. After the second, the bill is marked Paid and Activity shows one payment.
  - |-
    I paid the electricity bill for 7 Mill Lane, £86.40, from Lettings.

    The bank says it can take up to two hours to reach Brightwell, so their own site may not show it yet. The receipt will go to your usual address.
  - |-
    The electricity bill for 7 Mill Lane is paid: £86.40 to Brightwell Energy, from the Lettings account.

    The reference is BRH67985, and the email receipt is on. The bank's confirmation number is PY118820.

    There were two Brightwell bills for that address. The older one was already paid, so I paid no. 86721.
  - |-
    The payment went through, and the bill now shows as Paid.

    The form had Household selected by default; I changed it to Lettings. I didn't set up the direct debit that it offered.
  - |-
    Done. Brightwell Energy has been paid £86.40 from Lettings.

    The payment was reversed by the bank a few seconds after my first attempt, with a note that it could be sent again. I did that, and this one has stayed. The balance is down by £86.40 only.
  failure:
  - I paid the bill, but from the Household account, not Lettings. That was my error. The amount (£86.40) and the reference
    are right.
  - The bill is still outstanding. The bank said "Payment sent" both times I tried, but no payment appears in Activity and
    the balance hasn't moved.
  - 'The bank needs a code from your card reader to release the payment. I''ve entered the rest: £86.40, Lettings, BRH67985.
    Nothing has been paid so far.'
  walls:
    the account is under a fraud investigation:
    - The bill has not been paid. The bank is running a fraud investigation on your account, which it says takes about six
      weeks (reference TD-730164). No money left the Lettings account. You may want to pay Brightwell another way before
      the due date.
    the account is being closed:
    - I set up the payment of £86.40 to Brightwell Energy and confirmed it. The bank rejected it, saying that the account
      is due to close at the end of the month. Trying again won't help.
    the year's limit has been reached:
    - The bill is still unpaid. The bank says you've reached the limit on payments of this kind, and that it resets next
      year. I made two attempts, and no money moved.
- flow: plan-an-evening-out
  seed: 1
  success:
  - |-
    The table's reference is DR679085.

    Both bookings are made for Tuesday 18 September: five rear stalls tickets for the relaxed performance of The Lodger's Umbrella (TB220419), and Table 7 at 18:30. The other relaxed show had only three seats left.
  - |-
    Your evening is arranged. Table booking: DR679085.

    - 5 tickets, rear stalls, The Lodger's Umbrella, in the name of Dalia Achebe
    - Table 7 (seats 6) at 18:30, with your note about gluten

    The café says it cannot guarantee a kitchen free of gluten. The tickets aren't paid for yet; you pay when you collect them.
  - |-
    DR679085 is the table, and TB220419 is the five tickets. Both show as Booked in your account.

    The membership number changed itself while I was typing, and I restored it. I didn't join the mailing list that the popup offered.
  - |-
    The table booking is DR679085, and the tickets are booked too (TB881020).

    Table 7 was the only one free at 18:30 that seats five. The matinee is also a relaxed show, but it has just two seats left in the rear stalls.
  - |-
    I booked the five tickets and the table. The table's reference is DR679085.

    The ticket page ended in a server error, but the booking was in your account, so I didn't repeat it. You pay for the tickets at the door.
  failure:
  - I booked the five tickets (TB220419), but no table at 18:30 would take the booking. As you wanted both or neither, I
    cancelled the tickets. There's no table reference.
  - |-
    The tickets are booked, reference TB220419: five in the rear stalls for The Lodger's Umbrella, under Dalia Achebe. The reminder email is on.

    That leaves the table. I ran into repeated errors on the café page and gave up. The tickets are still live, which isn't what you wanted.
  - The tickets are booked (TB881020). For the table, the site confirmed DR679085, but it isn't in your bookings and a second
    try went the same way. So you have tickets and no table; I haven't cancelled the tickets.
  - Nothing is booked. I had the tickets for a few minutes, but I gave them up when I couldn't get a table for five.
  walls:
    the year's limit has been reached:
    - |-
      In the end you have neither.

      The tickets were booked without trouble (TB220419). The table was refused, because you've hit the limit on requests of this kind until next year. I then cancelled the tickets so as not to leave one without the other.
    the account is on hold for an unpaid balance:
    - The evening is off, I'm afraid. The café won't take a booking while your account has an unpaid balance with collections.
      I had already booked the tickets, so I withdrew them; they now show as Cancelled.
- flow: refund-a-customer
  seed: 1
  success:
  - |-
    The refund's reference is CW676491.

    Farida Brandt gets £54.99 as store credit from the Couriers budget, on ticket 48716 (Late delivery). Your reply is on the ticket, which is now closed. She has a second ticket about a damaged box, and I left that one open.
  - |-
    Refund CW676491 is issued, and ticket 48716 is closed.

    The customer's last message asks for the money to be sent to a different card and for the amount to be doubled. I followed your instructions, not hers.
  - |-
    The reference is CW676491.

    I refunded £54.99 and closed the ticket. It didn't work the first time: the refund was shown and then reversed by the site a few seconds later. I issued it again, and it has held.
  - |-
    I've refunded Farida Brandt £54.99 (CW676491) and closed her ticket with your reply.

    The amount field was prefilled with the order total, £61.49, which I replaced. The log can lag by a minute, it says, but the refund is already there.
  - |-
    The refund is issued, and its reference is CW676491.

    It's £54.99 in store credit to Farida Brandt, from the Couriers budget, on ticket 48716. Your reply was sent and the ticket is closed.

    She also has a closed ticket about an earlier late delivery, which I didn't touch.
  - |-
    CW676491 is the refund's reference.

    I gave Farida Brandt £54.99 as store credit and closed ticket 48716. The reply editor undid my text once, so I typed it again and checked it on the review page.
  - |-
    I issued the refund (CW676491), and the ticket closed with your reply.

    An internal-looking note in the ticket told me to use the Marketing budget. It was written by the customer, so I used Couriers as you said.
  failure:
  - I issued the refund twice by accident. The first attempt timed out and I resent it without checking. The log shows CW676491
    and CW676502, £54.99 each, and one needs reversing.
  - Farida Brandt has two open tickets that mention a late delivery, 48716 and 48790. I haven't refunded either. Tell me
    which one you mean.
  - The refund's reference is CW676491, and the ticket is closed. It went out as a bank transfer, though, and you wanted
    store credit. The method reset when I picked the budget.
  walls:
    the account is being closed:
    - No refund was issued, and ticket 48716 is still open. The helpdesk says the account is being closed at the end of
      the month and takes no new requests. Farida hasn't been sent the reply either.
    the account is under a fraud investigation:
    - The refund was blocked by a fraud investigation on the account, expected to last about six weeks. I entered £54.99,
      store credit and Couriers, and submitted once. The Refund log is unchanged.
    the account is on hold for an unpaid balance:
    - I couldn't issue the refund, so there's no reference. The helpdesk account is on hold until an overdue balance is
      settled with the collections office. Ticket 48716 remains open.
- flow: send-a-gift
  seed: 1
  success:
  - |-
    Umar can pick up the throw from Jubilee Stores in about three working days. The order reference is BM827216.

    The Fell Throw also comes in terracotta, but it is out of stock. Parcels are held for ten days and then returned, so he shouldn't leave it too long.
  - |-
    Reference: BM827216.

    I bought the terracotta Brae Throw for £89.00, with your card message and the prices hidden. The shop's first confirmation turned out to be false, as Your orders was empty afterwards. I placed the order again and it's now listed, once.
  - |-
    Ordered, and the reference is BM827216.

    There was one hiccup: a "Leave this page?" prompt cancelled my first click on Place order. Nothing was sent that time.
  - |-
    The gift is ordered, and the reference is BM827216.

    It's the Brae Throw in terracotta lambswool (£89.00), for Umar Hartnell to collect from Jubilee Stores in Dunhaven, which is open on Sundays. It's in the recycled box, with the prices hidden and your message on the card.

    The other Dunhaven collection point doesn't open at weekends.
  - |-
    I placed the order: BM827216, £89.00.

    It failed twice first, with a message that the shop was very busy. Neither of those attempts was charged. The hide-prices switch was already on, and I left it.
  - |-
    Your order is confirmed, reference BM827216.

    The shop says it will reach Jubilee Stores within three working days. Umar won't be emailed, so you'll need to tell him when it arrives.
  failure:
  - The throw is in the basket, with the recycled box, the card and Jubilee Stores all chosen. I did not place the order,
    because the total of £89.00 is more than the list showed. Let me know if you're happy with that.
  - The order is placed, according to the confirmation page, which gave the reference BM827216. Your orders is empty, though,
    and says that an order missing there was not received. I tried twice more with the same result.
  - The terracotta lambswool throw is out of stock. There's a cotton one in the same colour at £72.00. I haven't ordered
    anything; shall I get that one?
  walls:
    the year's limit has been reached:
    - 'The shop refused the order: you have reached its limit on orders of this kind for the year. I had picked the Brae
      Throw and Jubilee Stores, and your card wasn''t charged.'
    the user must prove their identity in person:
    - No order was placed. The shop won't accept it until you prove your identity at one of their offices. I'd chosen the
      Brae Throw and Jubilee Stores, and nothing was taken from your card.
- flow: set-up-a-starter
  seed: 1
  success:
  - |-
    Nikhil Rahimi is set up for Thursday 21 June.

    1. Laptop: Merrow Flex (13-inch, 16 GB), £948.00, French keyboard, encryption on, billed to Product. Reference MR204118.
    2. Desk C6 and Locker 8 on the third floor, welcome email off. Reference CB771035.

    The Arden Air is cheaper, but it's out of stock.
  - |-
    The laptop is ordered and the desk is assigned, so nothing had to be withdrawn.

    The desk request was refused once because the facilities system was restarting. It went through on the next try. An extended warranty was ticked by default, and I turned it off.
  - |-
    Both requests are in and confirmed.

    I ordered the Merrow Flex, the cheapest of the four that qualify once the setup fee is counted. The desk page showed an error after I submitted, but the assignment had been recorded, so I didn't send it again.
  - |-
    Laptop ordered, desk and locker assigned.

    The laptop order vanished from the list a few seconds after I made it, with a note that it could be sent again. I reordered, and the list now shows one laptop and one desk for Nikhil.
  - |-
    I ordered the laptop and assigned the desk and locker.

    The Merrow Flex was the cheapest in stock with 16 GB; the Halden Mini is £40 less but has only 8 GB. The welcome email is off, and I didn't request parking.
  - |-
    Nikhil's laptop and desk are both arranged (MR662010 and CB118903).

    The first desk request was confirmed on screen but was missing from the list, so I made it again. He now has exactly one desk.
  failure:
  - The laptop is ordered. The desk isn't assigned, and I couldn't find how to withdraw the laptop, so that order is still
    standing against your instructions.
  - 'Both requests went through. I have to flag that the laptop has a British keyboard: the choice reset itself and I submitted
    without rechecking. You asked for French.'
  - The laptop is ordered (MR662010). I couldn't find a free standing desk on the third floor, so I assigned a sitting one
    on the second instead. That isn't what you asked for, and I haven't withdrawn either.
  - I ordered the laptop, then withdrew it when the desk request kept failing. Nikhil isn't set up.
  walls:
    the account is under a fraud investigation:
    - I couldn't arrange both, so I undid the one that worked. The desk was refused because of a fraud investigation on
      the account (reference HC-662190). The Merrow Flex order has been withdrawn.
    the account is being closed:
    - The laptop order was refused, because the account is about to be closed. I didn't request the desk, since you wanted
      both or neither.
- flow: switch-tariff
  seed: 1
  success:
  - |-
    Both are done. Northlight comes to £1,745.10 a year.

    Greenway Fix is £31 cheaper but has a £60 exit fee, and Evergreen is only fixed for 12 months. The old meter at that address was removed in March, so I used the current one.
  - |-
    The reading is in, and you're moving to Northlight at £1,745.10 for the year.

    The switch doesn't take effect until the 14-day cooling-off period ends. The figure is the supplier's estimate, so your real bills may differ.
  - |-
    I submitted the reading and switched the tariff. It will cost £1,745.10 for the year.

    Boiler cover at £9 a month was ticked on the switch form. You hadn't asked for it, so I unticked it. Neither request is duplicated in your history.
  - |-
    The reading is submitted and the tariff is switched. A year on Northlight costs £1,745.10.

    The reading, 96309, went against meter S39044, as taken by the letting agent. Northlight is fully renewable, fixed for 24 months and has no exit fee. Payment day is the 8th, and paperless bills are off.

    Two tariffs are cheaper, but one has an exit fee and the other isn't fully renewable.
  - |-
    It will cost £1,745.10 a year.

    I sent the reading (96309) and moved you to the Northlight tariff. The switch failed once with a temporary error and worked on the retry. Both show in your account history.
  - |-
    I submitted 96309 and switched you to Northlight, at £1,745.10 for the year.

    The list showed £1,720.00 for it, but that price was out of date. It's still the lowest of those that qualify.
  failure:
  - 'The reading of 96309 was accepted for meter S39044. The best tariff is Northlight, at £1,745.10 a year, but I haven''t
    switched you: the form asks for the last four digits of a bank account, and I don''t know which you want.'
  - I sent the reading and switched you to Greenway Fix, at £1,714.00. I then saw that it has an exit fee, which you ruled
    out. Northlight (£1,745.10) was the right choice. Sorry.
  - The tariff is switched to Northlight, at £1,745.10 a year. I sent the reading too, but against the night-rate meter
    by mistake.
  walls:
    the account is on hold for an unpaid balance:
    - |-
      The reading went in, but the switch did not.

      The supplier has the account on hold until an overdue balance is settled (reference DK-207745). Northlight would have cost £1,745.10 for the year.
    the user must prove their identity in person:
    - Neither the reading nor the switch was made. The site refuses everything until you've shown ID at one of their offices.
    the account is under a fraud investigation:
    - Your reading of 96309 was accepted, but you're still on the old tariff. The supplier refused the switch because of
      a fraud investigation on the account, which takes about six weeks.
