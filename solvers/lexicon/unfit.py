"""Words that a teacher would have to explain. The site never brings one up, though a person may, and solvers find all.

The list is model-labelled, from a reading of the built-in common words. Rarer ones came from WordNet's definitions.
Some are proper words for people and their bodies, and are here only because a class would make a joke of them.
"""

import re

from solvers.lexicon import Lexicon
from solvers.lexicon.blocklist import BLOCKED, forms_of, runs_in, those_of

_SEX = """
    abortion adulterer adulterous adultery affaire amatory amorous amour anal anally anus aphrodisiac arousal arouse
    asexual backside bawd bawdiness bawdry bawdy bestiality bidet bisexual bondage boner bonk boob booby booty bordello
    bosom bra brassiere breast brothel busty butt buttock buxom carnal castrate castration catamite cathouse celibacy
    celibate chaste chastity chlamydia circumcise circumcision cleavage climax clitoris coital coition coitus concubine
    condom conjugal contraception contraceptive coprophagy courtesan crotch cuckold cuckoldry cybersex debauch
    debauchery deflower depraved depravity dominatrix douche ejaculate emasculate enema erect erection erogenous erotic
    erotica eunuch fanny fetish floozie floozy fondle foreplay foreskin frigid gay genital gigolo glans gonad gonorrhea
    gonorrhoea groin grope harem harlot harlotry herpes hooker hornier horniest horniness horny hump hussy hymen
    impotence impotent impregnate inbred inbreeding incest incestuous incubus indecency indecent infidelity intercourse
    jockstrap kinkier kinkiest kinky knickers labia lascivious lech lecher lecherous lechery lesbian lewd lewdly
    lewdness libidinous libido licentious lingerie lovemaking lust lustful maidenhead masturbate menopause menstrual
    mistress molest muff naked nakedness nipple nude nudism nudist nudity nymphet nympho obscene obscenity ogle onanism
    orgasm orgiastic orgy panty pecker penes penetration penial penile penis perineum perv perverse perversion pervert
    phallic phallus philanderer pimp porn porno priapism privates promiscuity promiscuous prostitute prurience prurient
    pube puberty pubic pudenda pudendum queer racy randy raunchy ravish rectal rectum ribald risque sadism sadist
    sadistic salacious sapphic scrotal scrotum seduce seduction seductive seductress semen sensual sensuality sensuous
    sex sexier sexiest sexism sexist sexual sleaze sleazy smut sodom sodomy spank sperm spunk streetwalker stripper
    striptease strumpet succubus swinger syphilis teat testes testicle testicular testis thong threesome tit topless
    tribadism trollop underpants undress urethra uterus vagina vaginal venereal vibrator virgin virginal virginity
    virile virility voluptuous voyeur vulva wanton wench willy womaniser womanizer zoophilia
"""
_DRUGS = """
    addict addiction addictive alcohol alcoholic alcoholism amphetamine barbiturate bong booze cannabis cigar cigarette
    cocaine cokehead crackhead doobie dope dopey drug druggie drunk drunkard drunken drunkenly drunkenness ecstasy ganja
    hangover hashish heroin inebriate intoxicate intoxication junkie laudanum liquor marihuana marijuana mescaline meth
    methadone morphia morphine narcotic nicotine opiate opioid opium overdose peyote pothead psilocybin psychedelic
    reefer scag skag spliff stoned stoner tipsy tobacco toke vape vodka whiskey whisky wino
"""
_HARM = """
    anorexia anorexic asphyxiate asphyxiation assassin assassinate assassination behead bulimia bulimic decapitate
    decapitation dismember euthanasia extremist genocide hanged harakiri harikari holocaust homicidal homicide lynch
    manslaughter massacre murder murderous mutilate mutilation noose seppuku strangle strangulation suicidal suicide
    terrorism terrorist torture
"""
_INSULTS = """
    airhead ass berk bimbo blockhead bloody bonehead bozo brainless buffoon bum crackpot cretin cripple crone crybaby
    dammit damn degenerate deviant dike dimwit dolt doofus dork dotard dullard dumb dumbass dumbest dunce dunderhead
    dweeb effeminate fathead fatso fattest fatty freak geek gipsy git goddam goddamn goon gringo gypsy hag halfwit
    heathen hell hick hillbilly ho idiocy idiot idiotic imbecile infidel jackass jerk knucklehead lamebrain leper looney
    loony loser lummox lunatic lunkhead madhouse madman madmen mammy meathead midget moron moronic nance nerd nincompoop
    ninny nitwit numbskull numskull nutcase nutter oaf obese oriental pillock pinhead pommy poove popery pouf prat prick
    psycho psychopath putz redneck retardation schmuck scum scumbag simpleton sissy slag slattern slob sod stupid
    stupidest stupidity stupidly suck tosser twerp twit uglier ugliest ugly wally weirdo wimp yokel
"""
_THE_TOILET = "defecate excrement faecal faeces fart fecal feces pee pis poo poop puke urinal urinate urination urine"
# What the usual endings would otherwise catch.
_INNOCENT = """
    booties braes bray bummer butted butter butters buttes butting butty chaster crony fondly heroines hoed hoer hoers
    hoy jerked jerking jerky luster lusters peer peers prated prater praters prates prating pricked pricking slobber
    slobbers sucked sucking titer titers titter titters twites twitter twitters vibratory
"""
# Any word that holds one of these is unfit, however rare.
_ROOTS = re.compile(
    "^(over|under|un)?sex(?!t[aeiou])|sexual|porn|(?<!scl)erotic|whore|fuck|shit$|masturbat|orgasm|fornicat|copulat"
    "|ejaculat|(?<!con)genital|clitor|vagina|sodom|prostitut|^molest|menstrua|nymphoman|pa?edophil|pederast|necrophil"
    "|fellat|cunniling|masochis|transvest|fetishis|voyeuris|hallucinogen|amphetamine"
)

SHORTEST = 3  # No row of letters could avoid every shorter one.
_STEMS = " ".join([_SEX, _DRUGS, _HARM, _INSULTS, _THE_TOILET]).split()
UNFIT = BLOCKED | frozenset().union(*map(forms_of, _STEMS)) - frozenset(_INNOCENT.split())

# Harmless alone, but not beside another word, as the parts of a conundrum are.
_UNKIND = """
    acid ale ape beer brat cow creep crime dead die dog fat filth fool germ gin gun hate inept kill maggot pig pot rat
    rum runt smell stink tart tramp weed wine witch
"""
UNKIND = frozenset().union(*map(forms_of, _UNKIND.split()))


def is_unfit(folded: str) -> bool:
    return folded in UNFIT or _ROOTS.search(folded) is not None


def shows_unfit(tiles: str) -> bool:
    """Whether such a word can be read along some tiles."""
    return not UNFIT.isdisjoint(runs_in(tiles, SHORTEST))


def says_unfit(sentence: str) -> bool:
    return any(map(is_unfit, re.findall(r"[^\W\d_]+", sentence.lower())))


def unfit_in(lexicon: Lexicon) -> Lexicon:
    return lexicon.derive(those_of, UNFIT)
