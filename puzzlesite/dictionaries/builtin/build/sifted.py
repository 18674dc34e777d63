"""Entries of the spelling checkers that would mislead in a game. The lists are model-labelled."""

# Abbreviations, symbols and fragments.
NOT_WORDS = {
    "french": """
        ab abc ac acd acta ad ag al alm alx am ante asr atm av avr be bene chap circ cit clausus coll conf contrario
        dag dal dei der div dpi dyn déc ecce env etc eth extenso extremis facto feng fic fiu fla fortiori févr grosso
        gur hab hoc hominem ibid ibn id iid iie iiie ixe janv juil jusqu kcal ko lev litt lorsqu mins mortem nihilo
        nov oct op operandi org oz phot poe posteriori priori puisqu qi qu qua quelqu quo re reg rel réf sensu sep
        shui stricto suppl tep tél ua ud univ ve ves viie vitae vitam vé vés wai wu wus xe xes xi xie xiie xiiie xive
        xixe xle xve xvie xviie xviiie xxe xxie ycd yd yg yl ylm ylx ym ys ysr yue æ éd œ
    """,
    "spanish": """
        abc ad adv aes aj ap art atta atte av avd avda ax ayto ble bu cgo cit cok cta cte cu cód dix dpto dto ed ef et
        etc fca fig fo fol fra gob gral gro gta hab hna hno hnos ib ibíd id imp impr in incl ing inst is izq ju lda
        ldo lic lle loc ltda mié mtro máx mín ne nro núm ob oc op oíl pbro pdte ple prof prov pta ptas pu pza pág págs
        pár qu qui rdo reg rel rep rev roo rte sel sig soc sra sres srta sta stas sto tel tpo trad tít univ vta vto xi
        xto ésto íd
    """,
    "dutch": """
        abc adv afa aio alv anw apk apr atb atv aug azc bov bvba cao cif cli cos dec dii dpi ebo ecg epa esp eto feb
        febr fte hbo hso ia ic id ino int isp iva ivf jid jul jun kca kcal kmo kno lbo lic lno lso lto mbo naw ngo nov
        obs oio okt ont ov ozb pda sep sept ub ud uhd uso uv vbo vmbo vo voj vso vve vwo wo
    """,
}
# Words that are frequent only as a name, an abbreviation or another language's word.
OBSCURE = {
    "french": """
        aber able adèle agar ais ale ales alexandra alfa alun alvin amina ana anglet argentan ars asse asti aubin
        aurélie aven bad bade bandai barbet bard bardot barrot bastos bath bau baud baxter baye bayer bayle ber
        bernardin besson bey bill bine blair blanchet blondel bolduc bonnard bop bora bordas bore bosco bottas bous
        bouvet bran brandon bric brook bun bush cab cabrera cade cadi cagnes cambrai cana carignan caron cartier cary
        casimir cava cavaillon chabot chabrol chah chalon charron chatterton chester cis clarisse claude cob colin
        corbin cormier coulommiers courson crépin cuba dalton dan dark das devon dia didot dive dol dole dom dora
        doris doucet douglas doña dry dub duce dundee duras elbeuf ente envi escobar esse este eugénie eustache faf
        fana fanny faro fat fayard fenton ferret ferron fez fia fiat fontainebleau for forez fork fortin gaillac gal
        gan gauss gaza gemma gent girl gone good gram grasset gratton grau gray grignon grimaud guillaume guillemette
        gupta guyot guéret hadj hajj hale han hans hart have hem henry high home horst hunter ides inde isabelle ives
        jacqueline jacques jacquet jacquot jan jas jenny joliette joseph jules julien kali kami kana kat khan kil king
        lad laure laye lebel lei let leu lez li lido lied lino loch lorette lori low lulu lut lutz lyra lyse mach made
        mali mama man mana mans manu marcel marcotte maria mark marquette marshall martin matisse maxwell mays
        melchior merleau mesa messier micheline mir miro mole montmorency more moreau moutier mél nec neck new none
        nono nova obi oc orcs ores ost paca padoue pais pat paulette pavie pep pers peul picot pier pierrette pina
        pineau pole poly poncelet pontet pouilly pouliot poutou privas provins puy péan qué rad rada rama rand rani
        raï reis rem rené riel ries riva rivas robert rodez rosa rosalie rousseau rus rye sala same sana sar saxe sen
        sil sima sin sine sino sir soli soma soya spi stokes tala tale tan tans tara taro tec tell tex tian tin tine
        toma tomas tommy tory tournai tus vair valenciennes vals var vau verdier viguier vine virginie vivendi vox
        wall weber williams won wons yang zig zoé
    """,
    "spanish": """
        adama adame adra aja alar alca alexia ali aliaga almunia alonso ami amia amis anastasia anatolia anta antonino
        ar arana arcadio arganda argel arica arles aron aspe asín avilés axis ayo azcona babi balboa bao barragán
        barral barreda basilio baso bauza becerril bejarano bel bellido ben benito berlanga bernarda bernardo berrocal
        bes bey bierzo bree bren brice bruce ca calahorra caledonia canalejas cangas carla carmel carranza carvajal
        carvallo castalia castillejo cato cea cele celia cent cepeda ces chamorro chas chis cho chus coa collazo
        coruña coy daca dacia dallas dela delia demóstenes der diego dima dimas din dina dir dita dom doria duma dumas
        elche enciso enrique envigado evo fajardo far fas fata fer ferrando ferrara fes fidalgo fido fil filadelfia
        fito foja fon franklin fresnillo frey fu gaetano gago gais gal gamarra gamboa garcía gaya gaye gayo ges
        gilbert gin gis glas gorman grant gros gua guido guille guzmán hao henares henry her hertz hita home hope indo
        inga isa jane jato jaén jorge juan juba junqueras kan kas lady lasa laso lay leda ledo len lena lita lite lito
        liza lleras llosa lose lugano luis luisa lujan lulú luís macias malí mane manuela martina martín maso maule
        maura mauro maxwell meco medicare mejía mela melgar mere meza mino mirza mita moa mor more moya mue muer muir
        mullen mur murad muse nantes nasa nea negrete nen neo nin nis noma novo olmedo oran oribe orlando orne osea
        osuna oto ova ove pallares pape paula paulo paúl pea pee peo pepe peralta pereda peri pina pipe pipo pires
        pops porcel priego puga pune ra rae rafa rafe rain rebollo rede rene rice riestra ringo rita ro rodrigo
        rodrigues roldan romina ros rose rosen royo rufo rus salguero salman salmerón sao sato sen sena serpa ses sil
        siro sis sita soca somo sora soros sula susana suso ta tamos tas tate tato tell ter teresa tesalónica tete
        teto to toe tone too trajano troy true tuca tune tura ues ufo uta utrera val valladares vargas varo vero vis
        vita vite vito weber yago york zayas zorita zum
    """,
    "dutch": """
        aad aagje abel aken aki akkerman alen alf alma ama ank aten ava awel axel aya baba babs balkbrug bao bara
        baxter bente biel bilt bist blom boekel bogaard bols bommel bora bram bren broekpolder bunt cai cara cas
        ceintuurbaan chet chris cox dage dei dijkhuizen dirk dolmans dort dos dra eddy ede eek elo ens erica eva faas
        fata fats fes flo gaal gad gaines geer gemma gent ger germ gers gis glee goeman gus gust hagen halsteren han
        hank hans har hebe heek heikant hela hendrik henry hil hoekman horn ijlst inde indo inga jaap janet janus jock
        joep jon jonas joon joop jozef juan kaan kaar kaatje kalle karen kee kees kel kelly kemp khan kijkduin kim
        knut koen kohl kooiman koolhaas kris lammert laos lee leemans lex lori lou mani mar mara marc mart mary mats
        melis mets mia mic mies mila mimi mina moerdijk molenbeek molenhoek moonen mora nel nero nick nieuwkoop nol
        omer oosting overloon paco pax peel pico piet pina polk rachel rani rensters ria rico rijkaard rik rio robbert
        robert rowan ruby sara sart schepers schiller sela sem sera stas steef steenbergen sterksel stevensweert suri
        tichelaar tjerk tod tori trijntje verhagen versluis wanner wassenaar wateringen wiegel wies willie wim wout
        wulf zaan zandbergen zoelen zulte
    """,
}
