;; The Larder: a dungeon for a mouse. larder.rules.json adds the descriptions and the win.
;; A room is its name, its exits, a monster with its strength, and a treasure.

(define larder
  (build-dungeon
   ;; 0
   (build-room 'mousehole '((north . 1)) #f #f)
   ;; 1
   (build-room 'skirting '((north . 4) (east . 2) (south . 0) (west . 3)) #f #f)
   ;; 2
   (build-room 'sewing-basket '((west . 1)) '(moth . 1) 'needle)
   ;; 3
   (build-room 'boot '((east . 1)) '(earwig . 1) 'bootlace)
   ;; 4
   (build-room 'great-lino '((north . 7) (east . 5) (south . 1) (west . 6)) #f #f)
   ;; 5
   (build-room 'hearth '((north . 8) (west . 4)) '(cat . 9) #f)
   ;; 6
   (build-room 'sink-cupboard '((north . 9) (east . 4)) '(silverfish . 2) 'thimble)
   ;; 7
   (build-room 'larder-floor '((east . 8) (south . 4) (west . 9) (up . 10)) #f #f)
   ;; 8
   (build-room 'bread-crock '((south . 5) (west . 7)) '(weevil . 2) 'crust)
   ;; 9
   (build-room 'potato-sack '((east . 7) (south . 6)) '(centipede . 3) 'chestnut)
   ;; 10
   (build-room 'top-shelf '((east . 11) (west . 12) (down . 7)) #f #f)
   ;; 11
   (build-room 'jam-jars '((west . 10)) '(wasp . 3) 'cherry)
   ;; 12
   (build-room 'cheese-dish '((east . 10)) '(cockroach . 4) 'cheese)))
