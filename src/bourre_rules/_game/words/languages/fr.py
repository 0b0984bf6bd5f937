"""French. It is model-written, and no native speaker has reviewed it.

A player's gender is unknown, so no word agrees with one: "fait bourré", not "est bourré".
"""

import re
import unicodedata

SPELLS_OUT_CARDS = True


def _contracted(preposition: str, with_le: str, name: str) -> str:
    """A nickname's article merges: du Gros, au Gros. A player is one person, so Les is a name."""
    article, _, rest = name.partition(" ")
    return f"{with_le} {rest}" if article.lower() == "le" and rest else f"{preposition} {name}"


def _de(name: str) -> str:
    """Elide before a vowel: d'Émile, d'Yves, de Yann. Spelling does not show if an H is mute."""
    vowel = re.match("[aeiouæœ]|y[^aeiou]", unicodedata.normalize("NFD", name.lower()))
    return f"d'{name}" if vowel else _contracted("de", "du", name)


FORMS = {"de": _de, "à": lambda name: _contracted("à", "au", name)}


def plural_form(count: float) -> int:
    return 0 if count < 2 else 1


_TYPED = {
    "you": "Vous",
    "and": "{first} et {last}",
    "or": "{first} ou {last}",
    "ranks": "2 3 4 5 6 7 8 9 10 V D R A",
    "rank_names": (
        "le 2, le 3, le 4, le 5, le 6, le 7, le 8, le 9, le 10, le valet, la dame, le roi, l'as"
    ),
    "rank_words": "deux trois quatre cinq six sept huit neuf dix valet dame roi as",
    "card_name": "{rank} de {suit}",
    "card_fillers": "le la l de",
    "suit_name": "{suit}",
    "suit_letters": "T K C P",
    "suit.C": "trèfle",
    "suit.D": "carreau",
    "suit.H": "cœur",
    "suit.S": "pique",
    "suits.C": "trèfles",
    "suits.D": "carreaux",
    "suits.H": "cœurs",
    "suits.S": "piques",
    "move.stay": "rester",
    "move.fold": "passer",
    "move.draw": "écarter",
    "move.play": "jouer",
    "move.misplay": "jouer une carte interdite",
    "due.stay": "rester",
    "due.fold": "passer",
    "due.draw": "écarter",
    "due.play": "jouer une carte",
    # Refusals, by their reason.
    "refusal.hand_over": "La donne est terminée.",
    "refusal.hand_not_over": (
        "La donne n'est pas terminée : c'est {turn:au tour {turn:de}|votre tour}."
    ),
    "refusal.not_dealt_in": "{player} ne {player:participe|participez} pas à cette donne.",
    "refusal.unknown_player": "Cette personne ne participe pas à cette donne.",
    "refusal.folded": "{player} {player:a|avez} passé. C'est {turn:au tour {turn:de}|votre tour}.",
    "refusal.out_of_turn": (
        "C'est {turn:le tour {turn:de}|votre tour}, pas {player:celui {player:de}|le vôtre}."
    ),
    "refusal.no_declaring": (
        "Avec ces règles, on n'annonce pas que l'on reste : on écarte, ou on garde son jeu."
    ),
    "refusal.wrong_phase": "Ce n'est pas le moment {move:de} : {turn} {turn:doit|devez} {due:or}.",
    "refusal.view_not_to_act": (
        "C'est {turn:au tour {turn:de}|votre tour}, et cette vue ne montre pas {turn:ses|vos}"
        " cartes."
    ),
    "refusal.view_of_another": "Cette vue ne permet pas de jouer pour {player}.",
    "refusal.dealer_ace": "Le donneur qui retourne un as est obligé de jouer.",
    "refusal.must_stay_dealer": "Le donneur est obligé de jouer.",
    "refusal.must_stay_last": "Quand tous les autres ont passé, le donneur doit rester.",
    "refusal.no_discards": "Ces règles ne permettent aucun écart.",
    "refusal.discard_limit": "On ne peut pas écarter plus {limit:d'une carte|de {limit} cartes}.",
    "refusal.discarded_twice": "Vous ne pouvez pas écarter deux fois la même carte.",
    "refusal.not_held": "Vous n'avez pas {cards:|ces cartes : }{cards}.",
    "refusal.no_misplay": "Cette carte est permise : la jouer n'est pas une faute.",
    "refusal.misplays_blocked": (
        "Ces règles refusent toute carte interdite : il n'y a donc pas de faute."
    ),
    "refusal.no_recalls": "Ces règles ne permettent pas de reprendre une carte interdite.",
    "refusal.follow_suit": "On a entamé à {led} : qui a du {led} doit fournir.",
    "refusal.beat": "Qui peut battre {to_beat} avec un {led} doit monter.",
    "refusal.trump": "Qui n'a pas de {led} doit couper, et l'atout est {trump}.",
    "refusal.overtrump": "Le pli est coupé avec {to_beat} : qui peut surcouper doit le faire.",
    "refusal.cinch_akq": (
        "L'as, le roi et la dame d'atout font un jeu imperdable : il faut les jouer en commençant"
        " par le plus fort."
    ),
    "refusal.cinch_sure_tricks": (
        "Trois plis sûrs font un jeu imperdable : il faut alors jouer un de ses plus forts atouts."
    ),
    "refusal.cinch_honours": "Qui entame avec l'as, le roi ou la dame d'atout doit en jouer un.",
    "refusal.cinch_highest_honour": (
        "Qui entame avec l'as, le roi ou la dame d'atout doit jouer le plus fort d'entre eux."
    ),
    "refusal.too_few_to_deal": "Il faut deux joueurs en état de jouer pour une donne.",
    "refusal.player_count": "Le bourré se joue de deux à huit joueurs, pas à {count}.",
    "refusal.same_name": "Deux joueurs s'appellent {name}.",
    "refusal.unknown_dealer": "Le donneur, {name}, ne fait pas partie des joueurs.",
    "refusal.deck_size": "Un jeu compte 52 cartes ; celui-ci en a {count}.",
    "refusal.deck_repeats": "Un jeu contient chaque carte une fois ; celui-ci en a une en double.",
    "may_play": "Vous pouvez jouer {cards:or}.",
    # Rules by their ids, short enough to fit under a card.
    "rule": "La règle {rule} ne le permet pas.",
    "rule.turn.phase": "Ce n'est pas le moment",
    "rule.turn.order": "Ce n'est pas votre tour",
    "rule.draw.limit": "Trop de cartes écartées",
    "rule.play.held": "Vous n'avez pas cette carte",
    "rule.play.follow-suit": "Il faut fournir",
    "rule.play.beat": "Il faut monter",
    "rule.play.trump": "Il faut couper",
    "rule.play.overtrump": "Il faut surcouper",
    "rule.play.cinch": "Il faut un gros atout",
    # Events and settlements.
    "dealt": "{player} {player:donne|donnez}.",
    "turned_up": "La retourne est {card} : l'atout est {trump}.",
    "trumps_are": "L'atout est {trump}.",
    "your_cards": "Vous recevez {cards}.",
    "stayed": "{player} {player:reste|restez}.",
    "folded": "{player} {player:passe|passez}.",
    "stood_pat": "{player} {player:garde son|gardez votre} jeu.",
    "drew": "{player} {player:tire|tirez} {count} {count:carte|cartes}.",
    "received": "{player} {player:tire|tirez} {cards}.",
    "reshuffled": "Le talon est épuisé : on bat les cartes écartées.",
    "played": "{player} {player:joue|jouez} {card}.",
    "misplayed": (
        "{player} {player:commet|commettez} une faute en jouant {card}, et {player:fait|faites}"
        " bourré."
    ),
    "taken_back": "La carte, jouée hors tour, est reprise.",
    "recalled": (
        "{player} {player:montre|montrez} {card} et {player:reprend sa|reprenez votre} carte."
        " {player} {player:doit|devez} rejouer, et ne {player:peut|pouvez} plus gagner le pot."
    ),
    "trick_taken": "{player} {player:remporte|remportez} le pli.",
    "barred": (
        "{players} {players:a|ont|avez} repris une carte, et ne {players:peut|peuvent|pouvez} donc"
        " pas gagner."
    ),
    "won": "{player} {player:gagne|gagnez} la donne.",
    "won_pot": "{player} {player:gagne|gagnez} le pot de {count} {count:jeton|jetons}.",
    "won_part": "{player} {player:gagne|gagnez} {count} des {pot} jetons du pot.",
    "tied": "{players} {players:est|sont|êtes} à égalité.",
    "split": (
        "{players} {players:est|sont|êtes} à égalité et {players:gagne|gagnent|gagnez} {count}"
        " {count:jeton|jetons} par personne."
    ),
    "nobody_stayed": "Personne ne reste.",
    "nobody_won": "Personne ne gagne.",
    "bourred": "{players} {players:fait|font|faites} bourré !",
    "paid": (
        "{players} {players:fait|font|faites} bourré et {players:paie|paient|payez} {count}"
        " {count:jeton|jetons}{players:| par personne|| par personne}."
    ),
    "paid_winner": (
        "{players} {players:fait|font|faites} bourré et"
        " {winner:|vous }{players:verse|versent|versez} {count}"
        " {count:jeton|jetons}{players:| par personne|| par personne}{winner: {winner:à}|}."
    ),
    "forgiven": (
        "{players} ne {players:peut|peuvent|pouvez} pas payer {count}"
        " {count:jeton|jetons}{players:| par personne|| par personne} de mise ou de pénalité :"
        " dette effacée."
    ),
    "carried": "Le prochain pot commence à {count} {count:jeton|jetons}.",
    # Actions, and what they are worth.
    "action.fold": "passer",
    "action.stay": "rester",
    "action.stand_pat": "garder son jeu",
    "action.discard": "écarter {cards}",
    "action.play": "jouer {cards:or}",
    "action.misplay": "commettre une faute en jouant {card}",
    "action.recall": "montrer {card} et reprendre sa carte",
    "advice": "{action} ({outlook})",
    "advice.chances": "{wins} % de chances de gagner, {bourre} % de faire bourré",
    "advice.net": "{net:+} {net:jeton|jetons} en moyenne",
    "advice.loss": "{loss} de moins que le meilleur choix",
    "advice.close": "à peu près autant que le meilleur choix",
    "decimal_mark": ",",
    # A view. A note on a seat has no verb that must agree with its player.
    "view.hand": "Donne {number}, pour un pot de {count} {count:jeton|jetons}.",
    "view.seat": "{player} : {count} {count:jeton|jetons}{notes}.",
    "view.cards": "{player} {player:a|avez} en main {cards}.",
    "view.turn": "C'est {turn:au tour {turn:de}|votre tour}.",
    "view.choices": "{player} {player:peut|pouvez} {choices:or}.",
    "view.stand_pat": "ne rien écarter",
    "view.discard": "écarter jusqu'à {limit} {limit:carte|cartes}",
    "trick": "Pli {number} : {plays}.",
    "trick.play": "{card} ({player})",
    "seat.deals": "donneur",
    "seat.folded": "hors jeu",
    "seat.stayed": "en jeu",
    "seat.stood_pat": "sans écart",
    "seat.drew": "écart de {count}",
    "seat.tricks": "{count} {count:pli|plis}",
    "seat.no_trick": "aucun pli",
    "seat.bourred": "bourré",
    "seat.barred": "sans droit au pot",
    # Both games.
    "hand": "Donne {number}",
    "pot": "Pot",
    "trumps": "Atout : {pip} {trump}",
    # The game in the terminal. Any word of a `keys.` entry may be typed.
    "keys.fold": "p passer passe",
    "keys.stay": "g garder r rester",
    "keys.help": "? a aide",
    "keys.hint": "! conseil",
    "keys.leave": "q quitter",
    "welcome": "Bourré : qui fait le plus de plis gagne le pot. Qui n'en fait aucun paie.",
    "welcome_keys": "Tapez ? pour l'aide, ! pour un conseil et q pour quitter.",
    "help": (
        "Choisissez les cartes par leur numéro (1 3 4) ou par leur nom (dp 10c), avec t pour "
        "trèfle, k pour carreau, c pour cœur et p pour pique. Tapez p pour passer, g ou r pour "
        "rester sans écarter, Entrée pour jouer la seule carte permise, ! pour un conseil, "
        "q pour quitter la table."
    ),
    "help_hint": "Tapez ? pour l'aide.",
    "ask.card": "Votre carte",
    "ask.lead": "Votre entame",
    "ask.only_card": "{prompt} (Entrée la joue)",
    "ask.discard": "Écartez jusqu'à {limit} {limit:carte|cartes}",
    "ask.stand_pat": "g pour garder votre jeu",
    "ask.stay": "r pour rester",
    "ask.fold": "p pour passer",
    "ask.deal": "Entrée pour la donne suivante, q pour quitter",
    "ask.buy": "Vous êtes à sec. Entrée pour racheter {count} {count:jeton|jetons}, q pour quitter",
    "typed.nothing": "C'est à vous.",
    "typed.not_one_card": "Choisissez une seule carte.",
    "typed.no_card": "{word!r} n'est pas une de vos cartes.",
    "column.chips": "jetons",
    "column.tricks": "plis",
    "column.net": "gain",
    "seat.dealer": "{player} (donneur)",
    "seat.led": "entame",
    "seat.broke": "à sec",
    "seat.in": "en jeu",
    "others_broke": "Les autres n'ont plus de jetons.",
    "pot_shared": "Le pot restant, de {count} {count:jeton|jetons}, est partagé.",
    "farewell": "Vous partez avec {count} {count:jeton|jetons}.",
    "log.saved": "{count} {count:donne enregistrée|donnes enregistrées} dans {file}.",
    "log.empty": "Aucune donne n'a été terminée : il n'y a donc pas de journal.",
    "log.failed": "Impossible d'écrire dans {file} : {cause}.",
    # A hint.
    "hint.best": "Le mieux : {advice}.",
    "hint.next": "Sinon : {advice}.",
    "hint.between_hands": "Demandez un conseil pendant une donne, quand c'est à vous.",
    # The game in the browser.
    "bought": "{player} {player:rachète|rachetez} {count} {count:jeton|jetons}.",
    "request.card": "À vous de jouer.",
    "request.lead": "À vous d'entamer.",
    "request.declare": "Restez-vous ?",
    "request.discard": "Choisissez jusqu'à {limit} {limit:carte|cartes} à écarter.",
    "label.dealer": "Donneur",
    "label.deal": "Donne suivante",
    "label.fold": "Passer",
    "label.stay": "Rester",
    "label.discard": "À écarter",
    "stand_pat_button": "Garder mon jeu",
    "draw_button": "Tirer {count} {count:carte|cartes}",
    "in_force": "{count} joueurs, règles {preset}",
    "label.hint": "Conseil",
    "label.thinking": "Réflexion…",
    "label.how_to_play": "Comment jouer",
    "label.your_cards": "Vos cartes",
    # What the browser's table teaches.
    "lesson.trumps": "On retourne {card} : sa couleur bat les autres, c'est l'atout.",
    "lesson.ante": "Chacun a misé {count} {count:jeton|jetons} au pot.",
    "lesson.ante_excused": (
        "La mise est de {count} {count:jeton|jetons}, sauf pour qui vient de payer un bourré en"
        " entier."
    ),
    "lesson.ante_excused_tied": (
        "La mise est de {count} {count:jeton|jetons}, sauf pour les ex æquo et qui vient de payer"
        " un bourré en entier."
    ),
    "lesson.first_trick": "Chacun joue une carte, la meilleure l'emporte : c'est un pli.",
    "lesson.aim": "Faites le plus de plis pour gagner {count} {count:jeton|jetons}.",
    "lesson.risk": "Rester sans en faire un, c'est faire bourré : vous payez {count}.",
    "lesson.fold": "Passez, et vous ne risquez plus rien.",
    "lesson.stand_pat": "Échangez les cartes choisies, ou gardez votre jeu tel quel.",
    "lesson.trick": (
        "Le pli va au plus fort atout, sinon à la plus forte carte de la couleur demandée."
    ),
    "lesson.no_trick_yet": "Sans aucun pli, vous faites bourré : vous payez {count}.",
    "lesson.safe": "Vous avez un pli : vous ne pouvez plus faire bourré.",
    "lesson.folded": "Vous avez passé, et ne risquez plus rien dans cette donne.",
    "lesson.alone": "Quand une seule personne reste, elle prend le pot sans jouer.",
    "lesson.won": "Qui fait le plus de plis gagne le pot.",
    "lesson.tied": "En cas d'égalité en tête, le pot reste pour la donne suivante.",
    "lesson.bourred": "Rester sans faire de pli, c'est faire bourré.",
    "preset.standard": (
        "On passe ou on écarte en un seul tour, jusqu'à 4 cartes. Qui a l'as, le roi et la dame"
        " d'atout doit les jouer à l'entame."
    ),
    "preset.pagat": (
        "On écarte jusqu'à 5 cartes. Le donneur qui retourne un as ne peut pas passer. Avec trois"
        " plis sûrs, il faut jouer ses plus forts atouts. Les ex æquo ne paient pas la mise"
        " suivante."
    ),
    "preset.wikipedia": (
        "Tout le monde reste ou passe avant l'écart. On écarte jusqu'à 5 cartes, ou 3 à sept ou"
        " huit joueurs. Sous-couper n'est pas obligatoire. Avec trois plis sûrs, il faut jouer ses"
        " plus forts atouts."
    ),
    # Around the browser's table.
    "label.new_game": "Nouvelle partie",
    "label.players": "Joueurs",
    "label.rules": "Règles",
    "label.start": "Commencer",
    "label.discard_and_start": "Effacer et commencer",
    "label.cancel": "Continuer",
    "label.pace": "Rythme",
    "label.easy": "tranquille",
    "label.brisk": "vif",
    "label.instant": "immédiat",
    "label.save_log": "Enregistrer le journal",
    "label.check_log": "Vérifier le journal",
    "label.download": "La télécharger",
    "unsaved.log": (
        "Une nouvelle partie efface le journal de {count} {count:donne|donnes}, non enregistré."
    ),
    "unsaved.hand": "La donne en cours sera perdue.",
    "notice.language": "Cette langue n'est pas disponible : la table est en anglais.",
    "notice.not_kept": (
        "Ce navigateur ne peut pas garder la partie. Enregistrez le journal avant de partir."
    ),
    "notice.other_tab": "Cette partie est aussi ouverte dans un autre onglet, et en suit le jeu.",
    "notice.unreadable": "Une partie précédente est abîmée, ou vient d'une autre version.",
}
# A line must not break before these marks. A "?" in mid-sentence is the key for help.
SENTENCES = {
    key: re.sub(" (?=[:;!%]|[?]$)", "\N{NO-BREAK SPACE}", text) for key, text in _TYPED.items()
}
