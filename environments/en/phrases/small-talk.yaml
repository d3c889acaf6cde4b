# An opening >> a colleague's answer. They suit any time of year and any pair of colleagues, in a
# channel or a direct message, so no opening calls on "anyone" or "you". A variant follows the
# voice of whoever opens, and the answer may come from anybody.
small-talk: |
  The printer by the lifts says it has a jam, and I have opened every door it has. >> There is one more, round the back. [Nobody finds it alone|It is how it tests people].
  The [big|corner] meeting room is freezing again. >> The thermostat in there is [decorative|connected to nothing]. Bring a coat.
  I have just waved my arms to get the lights back on. >> They give up on me [every ten minutes|whenever I start to concentrate].
  Where do all the [teaspoons|forks] go? >> I have three in my drawer, and I am not proud of it.
  Somebody has [adjusted|swapped] my chair, and I no longer know who I am. >> Allow [a week|three days] and leave the left lever alone.
  The lift stopped at every floor and nobody got in. >> It likes to [see who is about|do its rounds].
  I held the door for someone who was much too far away. >> Did they do the little [run|jog]? I always do.
  The plant by the window has a new leaf. >> That will be all the cold [tea|coffee] it gets.
  My pass worked first time at the [side|back] door. >> Go home now, the day cannot improve.
  The whiteboard still says "do not erase" over a diagram nobody recognises. >> It was there when I joined. I think it is [structural|listed].
  I have tried [four|five] whiteboard pens and every one is dead. >> And did they go back in the tray? That is how it continues.
  The stationery cupboard has [eleven|nine] boxes of staples and no stapler. >> The stapler lives on [reception|the post desk], under guard.
  I booked a room for [ten|twelve] and I am the only one who came in. >> Sit at the head of the table and enjoy it.
  There is a new sign in the kitchen about the other sign. >> Once it is laminated, we will know it is serious.
  The clock in the small meeting room is [six|seven] minutes fast. >> Please tell nobody. It is the only reason we finish on time.
  I signed a leaving card and have no idea who is leaving. >> "All the best" has got me through [years|dozens] of those.
  The window cleaner appeared beside my desk in the middle of a yawn. >> They must have seen [worse|everything] by now.
  I have been to the [top|second] floor for the first time. They have a sofa. >> I had heard the rumour, but I never believed it.
  The hand dryer has two settings, off and [hurricane|take-off]. >> And I still finish the job on my trousers.
  I found a pen I lost [last year|months ago], in somebody else's hand. >> Did you say anything, or just watch it go?
  A meeting just ended [ten|twelve] minutes early and I do not know what to do with myself. >> Stay very still, or someone will book it.
  The recycling bins now come in [five|six] colours. >> I stood there so long with a yoghurt pot that I took it home.
  The blind by my desk goes up on one side only. >> Mine too. I have started thinking of it as a [fan|design feature].
  I have said hello to the same person [four|five] times in one corridor today. >> From here on it is eyebrows only.
  Lost property has [one shoe|a single ski glove] and a trombone mouthpiece. >> I would like to hear about that person's day.
  I have just opened a file called "final draft, corrected, use this one". >> There will be a later one called ["actual"|"really final"]. There always is.
  The automatic door ignored me and opened for a [pigeon|leaf]. >> Try approaching with more confidence.
  My locker key opens the locker next to mine as well. >> Anything good in there?
  The fire drill caught me just as I had made [toast|a cup of tea]. >> I am convinced they wait for it.
  The new carpet tile by the door is a slightly different [grey|blue]. >> I wish you had not told me. I will see it for ever now.
  I have been given a visitor's badge with my own name misspelt. >> Keep it. That person has no meetings.
  The seating plan on the wall still has me by the [post room|fire exit]. >> That plan has been superseded twice. I am on it as a cupboard.
  There is [cake|lemon drizzle] in the kitchen and no note. >> There was. I can confirm that it was very good.
  Somebody has microwaved [fish|mackerel] again. >> It has reached the stairs and is still climbing.
  The soup today is described only as ["orange"|"hearty"]. >> I had it, and I cannot narrow it down any further.
  I made a beautiful lunch last night and it is still in my fridge at home. >> Think of it as dinner, prepared by somebody organised.
  The vending machine gave me two bags of crisps for the price of one. >> One of those is mine, from [last week|{earlier.weekday}].
  The coffee machine wants descaling again. >> It has more [time off|appointments] than I do.
  There are [five|six] open cartons of milk in the fridge. >> And I would not trust any of them.
  I have made the same cup of tea three times without drinking it. >> Check the microwave. There is usually one of mine in there too.
  Only the plain biscuits are left in the tin. >> Give it until [four o'clock|the next long call] and they will look wonderful.
  Is it too early for a second lunch? >> Call it [a working snack|research] and nobody can object.
  The sandwich van has changed its horn. >> I know. I did not recognise it and [went hungry|had to eat an apple].
  My banana has travelled to work and back [three|four] times now. >> One more trip and it qualifies as bread.
  There are leftover sandwiches outside the boardroom. >> Only [egg|cucumber] by now, I expect. I will go and make sure.
  A jar in the fridge has a name on it that nobody here remembers. >> Leave it. It has longer service than I do.
  I brought in a salad and have thought about chips ever since. >> Chips are a side dish. The salad would still count.
  The toaster has a dial from one to six, and they all mean burnt. >> Put it on one and [stand over it|do not blink].
  I batch-cooked [chilli|lentil stew] and this is day four. >> Day five is when you start offering it to people.
  The café across the road knew my order before I spoke. >> That is it, you can never have anything else now.
  Somebody has brought back sweets from holiday, and I cannot tell if they are liquorice or soap. >> I have had three and I am no closer.
  My mug has turned up on another floor. >> Mine went to [a board meeting|an interview] once. It has been distant ever since.
  The dishwasher has been restacked since I loaded it. >> That was me, and I stand by it.
  I peeled an orange at my desk and now the whole row wants one. >> It is the only [advertising|marketing] that works on me.
  My porridge has exploded in the microwave. >> Bigger bowl, and never turn your back on it.
  The fruit box is down to [one pear|a single kiwi]. >> It will be ripe for ten minutes, some time on Sunday.
  I dunked a biscuit for a moment too long. >> My sympathies. Do not drink the last inch.
  The bakery had sold out by the time I reached the front of the queue. >> By my estimate you need to be there before the baker.
  My train was cancelled because of the late running of itself. >> At least it is taking responsibility.
  Three buses came at once and none of them was mine. >> Mine said "due" for [a quarter of an hour|twenty minutes] and then left the screen.
  I got a seat on the train today, with a table. >> Facing forwards? Do not tell me, I could not bear it.
  The temporary traffic lights on my road are coming up to their first birthday. >> Has anybody ever been seen in the hole?
  I cycled in with the wind against me, and it is forecast to turn round by home time. >> It always does. I think it [waits in the bike shed|has our timetable].
  I spent five minutes trying to unlock somebody else's [grey|silver] car. >> I once got as far as the passenger seat.
  The car park barrier lifted before I had even found my pass. >> It knows you now. That took me [three years|ages].
  I tried a short cut this morning and saw a great deal of the county. >> Was there a farm track? There is usually a farm track.
  I ran for the train, caught it, and then it sat there for [ten|eight] minutes. >> With everyone who watched you run, I suppose.
  I left my umbrella on the bus again. >> I think of them as a shared public resource.
  A stranger was in my usual spot on the platform. >> I hope you stood very slightly too close.
  Every light was green on the way in, and I arrived before the doors were open. >> That is your luck spent for the [month|year].
  The person opposite me on the train ate a whole [roast chicken|trifle] before eight. >> I am appalled, and a little envious.
  I missed my stop because the podcast was about to name the murderer. >> And did it, or was there an advert for mattresses?
  The forecast said dry, so naturally I am wringing out my socks. >> The radiator by the post room is the good one.
  My folding bike declined to fold in front of a full carriage. >> They can sense an audience.
  I walked in today and found a whole park I did not know about. >> That is how it starts. You will own special trousers soon.
  The replacement bus had to ask us for directions. >> I hope somebody had the sense to say [the seaside|their own front door].
  I parked so neatly today that I took a photograph. >> Quite right. Nobody is ever watching when it goes well.
  My cat walked across the keyboard and [accepted a meeting|declined a meeting]. >> Mine has a better attendance record than I do.
  The dog has learnt that "thanks, everyone" means a walk. >> Mine gets up at "any other business".
  We bought the cat an expensive bed, and it is asleep in the box. >> Put some important papers on the bed. That usually does it.
  The puppy has eaten my lanyard. >> Can the puppy open doors now?
  I have found out that our cat has a second family two doors down. >> Under a different name, I expect. Ours was also a [Gerald|Duchess].
  The vet has called my dog "well covered". >> I would like that wording on my own notes.
  The rabbit has been through another charging cable. >> Ours only ever liked the expensive ones.
  I am looking after the school hamster and have not slept. >> Take a good photograph now, in case you need to match it.
  My neighbour's parrot has learnt my ringtone. >> How many times have you answered it?
  The dog found something to roll in just as I was leaving. >> Fox? It is always fox. Try [ketchup|two baths and an open window].
  Our tortoise made a break for it at the weekend. >> How far did the search extend? Both ends of the patio?
  A squirrel has defeated my squirrel-proof bird feeder. >> I think they regard those as [training|a compliment].
  It took two adults and a towel to give the cat one tablet. >> Look behind the sofa before you celebrate.
  The hens have stopped laying, but not complaining. >> I have had weeks like that.
  Our goldfish has now outlasted two cars and a kitchen. >> Won at a fair? Those ones are immortal.
  My dog came last in obedience class and had a wonderful time. >> That is the attitude I try to bring to training days.
  I have started running, in the sense that I have bought the shoes. >> Do not rush it. Rest days are important.
  My sourdough starter has died again. >> Mine is at the back of the fridge and we are not speaking.
  I finished a jigsaw last night, all but one piece. >> Look in the vacuum cleaner, then look at whoever you live with.
  Our quiz team came second from last. >> So there is a team out there that fears you.
  I have knitted a jumper with one sleeve much longer than the other. >> Stand at an angle and nobody will know.
  The slugs have had everything on my allotment except the weeds. >> You are running a very well reviewed restaurant.
  My book club meets this week and I am on page [nine|twelve]. >> Say that you found the middle slow, then pass the crisps.
  I made a bowl at pottery class. It began as a vase. >> All mine end up as somewhere to keep keys.
  I have been learning Italian for a year and can say that the horse is reading. >> One day it will be, and you will be ready.
  I put up a shelf at the weekend, and things only roll off it slowly. >> Keep square things on it and call it finished.
  The choir has moved me to the back row, "for balance". >> That is where the best gossip is anyway.
  I played five-a-side last night and cannot manage stairs. >> Go down backwards. It is undignified, but it works.
  I built a wardrobe and have [three|four] screws left over. >> Spares. Just do not lean on it or open it.
  I have been stuck on one crossword clue since {earlier.weekday}. >> It will come to you in the middle of something important.
  My daughter beat me at chess, and she calls the knights ponies. >> Have you considered asking her for lessons?
  We went camping, and the tent came home in a bin bag. >> No tent has ever gone back into its own bag.
  I sat in a bird hide for three hours and saw a pigeon. >> Was it at least a good one?
  My estimate for painting the spare room was one weekend. That was [last year|three weekends ago]. >> Is it at the stage with six test patches on the wall?
  I fell asleep in the quiet part at the end of yoga. >> I believe that counts as top marks.
  The first draft of my novel has reached chapter two, where it has been for some years. >> Call it a short story and you have finished.
  I tried a cold-water swim and have told everybody I have met since. >> I understood that to be the main point of it.
  My laptop chose the start of a call to install its updates. >> Mine asks when would be convenient, and then does it anyway.
  I have just given my best explanation of the year on mute. >> The hand gestures will have carried it.
  I changed my password an hour ago and it has already gone from my head. >> Is it the old one with another exclamation mark?
  My headset connects to everything in the building except my laptop. >> That may explain the voice in my [car|kitchen].
  I have a drawer of [twenty|thirty] cables and not the one I need. >> Throw one away and you will need it within the week.
  My second screen has decided that it is on the left. >> It is quicker to move the desk than to find the setting.
  I turned my keyboard over and shook it, and I regret it. >> Enough for a small lunch?
  The standing desk has stuck at an in-between height. >> A crouching desk. Somebody will write a book about the benefits.
  My laptop fan is so loud that somebody asked if I was at an airport. >> Close a few tabs before it gets clearance.
  I spent ten minutes on a broken mouse that turned out to be my glasses case. >> Did you try turning it off and on again?
  The fault vanished the moment the help desk looked at my screen. >> It will be back as soon as they close the ticket.
  The meeting room screen has taken three people and two adapters, and is still blue. >> Gather round a laptop, as our ancestors did.
  My battery estimate went from two hours to six minutes. >> Mine does that. I admire the optimism.
small-talk.formal: |
  I regret to report that the good kettle has failed. >> A sad day. Will there be a collection?
  I appear to have come to work in one black shoe and one navy. >> And there is another pair just like it at home.
  May I ask whether there is a knack to the kitchen tap? >> Turn it gently and stand well to the left.
  I have been addressed as "mate" by the lift engineer, and rather enjoyed it. >> It is a slippery slope. You will be saying "cheers" next.
  My fountain pen has leaked, and I now have a blue [thumb|cuff]. >> It makes you look as though you sign a great many things.
  The railway has apologised to me four times since breakfast. >> Did it sound as though it meant any of them?
  I am told that my camera has been showing only my forehead. >> For some weeks, yes. It is a very expressive one.
  My spaniel attended this morning's call and contributed twice. >> I hope that was minuted.
  I have been corrected on my pronunciation of "quinoa" by a child of six. >> They are merciless at that age. Stick to rice.
  My roses were placed third at the village show, in a field of three. >> A podium finish. I would leave it at that.
small-talk.brisk: |
  Printer's out of cyan. I'm printing in black. >> It needs the cyan for morale.
  Lift's out. Took the stairs. Need a minute. >> Take two. The view from the landing is underrated.
  Doughnuts in the kitchen. Going fast. >> On my way. Guard a jam one.
  Forgot my charger. Eleven per cent. >> Spare in my top drawer. I know what it looks like, so bring it back.
  Puncture. Second this week. >> Check inside the tyre. The thorn is probably still in there.
  New keyboard. Can't type. >> Give it three days and the old one will feel wrong.
  Forecast said showers. That was a wall of water. >> I watched it from the window and thought of the cyclists.
  Cat brought in a frog. Alive. Somewhere in the house. >> Check your shoes before you find out the other way.
  Inbox empty. Briefly. >> I am tempted to send you something just to restore order.
  Decaf in the normal jar. Explains my week. >> That ought to be a disciplinary matter.
small-talk.warm: |
  Somebody left a [flapjack|chocolate] on my desk with no note, and it's made my day. >> I know nothing about it, and you are welcome.
  My little boy has packed my lunch, so I have a carrot and a toy dinosaur. >> That covers both main food groups.
  There was a guide dog puppy in reception, and I've got nothing done since. >> Was? Why am I only hearing about this now?
  The bus driver waited for me this morning, and I nearly wept. >> Write in. They hardly ever get the nice letters.
  I've baked far too many scones and I'm looking for good homes. >> I can offer a loving, if brief, one.
  My mum has discovered video calls, and I now know her ceiling very well. >> I get my dad's ear. He holds it like a telephone.
  The cutting I took from the office plant has grown roots! >> Congratulations. Does the parent know?
  Our old dog made it all the way round the park today, and I'm so proud. >> That deserves a sausage. One each.
  My niece has drawn me at work, and I'm a rectangle with a mug. >> She has a real eye. Put it on your pass.
  There are ducks in the car park, and everyone's driving so carefully. >> They have taken a visitor's space and not signed in.
small-talk.casual: |
  Just said "love you, bye" to the help desk 🙈 >> They get so little appreciation. I would let it stand.
  Wore my jumper inside out through two whole meetings. >> I assumed the seams were deliberate.
  Waved at the end of a call again. Why do I do this? >> We all do. It would be rude to stop now.
  Ate my lunch before eleven, no regrets. >> Check back in at two and tell me that.
  Rumour is there's a secret good coffee machine somewhere in this building. >> There is, and I have sworn not to say where.
  Typed my password into the chat box and caught it just in time 😅 >> Pity. I need ideas for mine.
  Got overtaken on my bike by a jogger. Uphill, but still. >> Say you were on a recovery ride.
  My houseplant's plastic. Been watering it since I moved in. >> And look how well it has done.
  Gym's sent me a "we miss you" mail. Bit clingy. >> Mine has stopped writing. I think it has met someone else.
  Autocorrect signed me off as "Kind regrets" 😬 >> Some days that is the more accurate version.
# A third voice, which suits any of the exchanges above.
banter: |
  This channel is the best part of my day.
  I came here to look for something, and I have forgotten what.
  I read that [on a call|in a meeting] and had to [turn my camera off|pretend to cough].
  This belongs in the [newsletter|induction pack].
  I have nothing to add, but I want to be kept informed.
  So this is what the notification was.
  And to think I nearly muted this channel.
  I was supposed to be finishing a draft.
  Please post updates as the situation develops.
  I have been here long enough that none of this surprises me.
  One day somebody will search the archive for something important and find this.
  By my estimate, this is the most [useful|sensible] thread of the week.
banter.formal: |
  I shall refrain from comment.
  I trust that this will be reflected in the minutes.
  I have followed this with more interest than I care to admit.
  One learns a great deal about one's colleagues here.
banter.brisk: |
  Noted. Back to work.
  No comment.
  Best thread today.
  Saving this.
banter.warm: |
  Oh, I needed that today.
  I do love working with you all.
  This has properly cheered me up, thank you.
  Never change, any of you.
banter.casual: |
  This is the content I'm here for 😂
  Just snorted tea, thanks.
  Peak office, this.
  Lurking, but enjoying it 🍿
