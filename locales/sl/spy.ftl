spy-rule-1 = Vsi vidijo isti skrivni kraj, le vohun ne.
spy-rule-2 = Sprašujte se o njem. Pokaži, da ga poznaš, a ga ne izdaj.
spy-rule-3 = Nato glasujte. Vohun je ujet, če dobi največ glasov.
spy-input = Pogovarjajte se v klepetu. Vpiši »glasuj«, da predlagaš glasovanje, nato pa ime. Vohun ugiba tako, da vpiše kraj. Vodja nadaljuje z »naprej«.

spy-setting-rounds = Krogi, s seštevanjem točk
spy-setting-minutes = Minute za pogovor
spy-setting-spy_guess = Vohun sme ugibati kraj
spy-setting-language = Jezik krajev
spy-setting-places = Kraji

spy-round = Krog { $round } od { $rounds }
spy-status = { $phase ->
    [cards] Poglejte svoje karte.
    [talk] Čas za pogovor. Začne { $name }.
    [vote] Čas za glasovanje. Kdo je vohun?
   *[other] Trenutek resnice.
  }

spy-top-secret = Strogo zaupno
spy-card-show = Tapni in poglej svojo karto
spy-card-hide = Tapni, da jo skriješ
spy-card-lead = { $role ->
    [spy] Tvoja skrivna vloga
   *[insider] Vaš skrivni kraj je
  }
spy-you-are = Ti si vohun
spy-card-task = { $role ->
    [spy] Pretvarjaj se in odkrij kraj.
   *[insider] Namiguj in razkrinkaj vohuna.
  }
spy-card-for = Samo za tvoje oči, { $name }
spy-cards = Karte krožijo
spy-cards-note = Na vseh kartah je isti kraj, le na vohunovi ne. Naj se ti nič ne pozna.
spy-hide-and-pass = Skrij in podaj naprej
spy-ready = Velja
spy-start-talk = Začni pogovor
spy-start-talk-note = Vsi še niso videli svoje karte. Pogledajo jo lahko tudi, ko ura že teče.

spy-asks-first = Začne { $name }
spy-clock-waits = Ura stoji, dokler gre telefon iz rok v roke.
spy-how-to-ask = Vprašaj koga o kraju. Kdor odgovori, sprašuje naprej.
spy-one-of-these = Kraj je eden od teh
spy-notes = Tvoji zapiski
spy-notes-note = Tapni, da prečrtaš. To vidiš samo ti.
spy-places = Kraji
spy-suspects = Osumljenci
spy-questions = Vprašanja
spy-questions-note = Brez idej? Poskusi s temi.
spy-try-asking = Lahko vprašaš
spy-question = { $number ->
    [1] Kaj oblečeš, ko greš sem?
    [2] Po čem tukaj diši?
    [3] Kako pogosto prideš sem?
    [4] Je tu primerno za otroke?
    [5] Kaj slišiš prav zdaj?
    [6] Ob kateri uri je tu najlepše?
    [7] Je tukaj drago?
   *[8] Kaj od tod odneseš domov?
  }
spy-peek-title = Poglej karto in zapiske
spy-peek = Karta in zapiski: { $name }
spy-put-back = Skrij in odloži
spy-call-vote = Predlagaj glasovanje
spy-callers = { $count ->
    [one] { $count } oseba želi glasovati. Potrebna je večina.
    [two] { $count } osebi želita glasovati. Potrebna je večina.
    [few] { $count } osebe želijo glasovati. Potrebna je večina.
   *[other] { $count } oseb želi glasovati. Potrebna je večina.
  }
spy-start-vote = Začni glasovanje
spy-start-vote-note = S tem se pogovor konča za vse.

spy-who = Kdo je vohun?
spy-ballot-note = Tvoj glas, { $name }.
spy-pick-suspect = Izberi osumljenca
spy-vote-for = Oddaj glas: { $name }
spy-voted = Tvoj glas je oddan
spy-vote-note = Glasovi so tajni, dokler ne glasujejo vsi. Ob izenačenju vohun pobegne.
spy-change-vote = Spremeni glas
spy-close-vote = Končaj glasovanje
spy-close-vote-note = Kdor še ni oddal glasu, ostane brez njega.
spy-where = Kje smo?
spy-where-note = En poskus za dodatno točko.
spy-pick-place = Izberi kraj
spy-guess-this = Ugibam: { $place }
spy-guessing = { $name } ugiba kraj. Niti besede!
spy-skip-guess = Preskoči ugibanje
spy-skip-guess-note = Kraj se razkrije, vohun pa ne more več ugibati.

spy-pass-card = Karta { $number } od { $count }
spy-pass-cancel = Napačno ime
spy-pass-peek = Hiter pogled na karto
spy-pass-vote = Glasovanje: { $number } od { $count }
spy-pass-guess = Vohun je { $name } in zdaj lahko ugiba kraj.

spy-moment = Trenutek resnice
spy-moment-note = Postavi zaslon tako, da ga vidijo vsi.
spy-reveal = Razkrij
spy-votes = Glasovi
spy-voters = Glasovi: { $names }
spy-spy-is = Vohun je
spy-tag = vohun
spy-fate = { $fate ->
    [caught] Imamo te!
    [escaped] Na begu!
   *[known] Prekinjeno.
  }
spy-place-was = Kraj je bil
spy-guess-right = Vohun ga je uganil!
spy-guess-wrong = Vohunov odgovor: { $place }
spy-next-round = Naslednji krog
spy-table-wins = Zmaga za lovce na vohuna!
spy-all-win = Točka za vse!
spy-shared-win = { $count ->
    [one] Zmago si deli { $count } oseba!
    [two] Zmago si delita { $count } osebi!
    [few] Zmago si delijo { $count } osebe!
   *[other] Zmago si deli { $count } oseb!
  }

spy-no-such-place = Tega kraja ni na seznamu.
spy-name-another = Izberi koga drugega, ki je še v igri.
spy-word-vote = glasuj, glasovanje
spy-text-card = Kraj je: { $place }. Nisi vohun.
spy-text-card-spy = Ti si vohun. Odkrij kraj in se ne izdaj.
spy-text-places = Je eden od teh: { $places }
spy-text-talk = Čas za pogovor. Začne { $name }.
spy-text-vote = Kdo je vohun? { $players }
spy-text-voted = { $voter } meni, da je vohun { $name }.
spy-text-caught = Imamo te! Vohun je { $name }.
spy-text-escaped = Vohun je pobegnil: to je { $name }.
spy-text-unvoted = Krog se je končal brez glasovanja. Vohun je { $name }.
spy-text-guess = Vohun lahko zdaj ugiba kraj.
spy-text-guessed = Vohunov odgovor: { $place }
spy-text-place = Kraj je bil: { $place }
