apiVersion: addonctl.dev/v1
kind: Package
name: reflector
description: Mirrors Secrets and ConfigMaps into other namespaces
namespace: kube-system
detect:
  images: [docker.io/emberstack/kubernetes-reflector]
  charts: [reflector]
checked: "2026-08-22"
upstream:
  git: {url: https://github.com/emberstack/kubernetes-reflector}
common:
  chartVersion: "{version}"
  manifests:
    git: https://github.com/emberstack/kubernetes-reflector
    helm: {chart: src/helm/reflector, build: {version: "{version}"}}
series:
  - version: "6.1"
    kubernetes: ">=1.14"
    evidence: {kind: minimum, url: "https://github.com/emberstack/kubernetes-reflector/blob/v{version}/README.md"}
    releases:
      - {version: 6.1.9, commit: 92c6207247d0d6c9a5c09a321025ed7dcd21fc1b}
      - {version: 6.1.16, commit: c1f3e0f566e54850d41303034abdbfe699826e01}
      - {version: 6.1.20, commit: be1ac652ac97f42bf85d413ddb9464561f25c889}
      - {version: 6.1.23, commit: 527db4efc0c9161480d9a5775d7f42ad05c40846}
      - {version: 6.1.47, commit: 06bf0dfacfc0e4978335c154cbfee9249f487098}
  - version: "7.0"
    kubernetes: ">=1.14"
    evidence: {kind: minimum, url: "https://github.com/emberstack/kubernetes-reflector/blob/v{version}/README.md"}
    releases:
      - {version: 7.0.147, commit: 074a4a9637bbf3d9aeef2027ef5e3a8173737cab}
      - {version: 7.0.151, commit: e39d35b753ec4f4c3ef0361149a744d09d6f8220}
      - {version: 7.0.173, commit: f6b4dcbe61076287348cec413fc9237237011a27}
      - {version: 7.0.178, commit: 12db6cfd5bcf8646fb09b1502475c90905dceff2}
      - {version: 7.0.182, commit: 1682e136e211bddc8b526fbc95f1254f4da05ba0}
      - {version: 7.0.183, commit: 1682e136e211bddc8b526fbc95f1254f4da05ba0}
      - {version: 7.0.188, commit: 619e4bdadfff2c0a32c05e0e4b066ef863985858}
      - {version: 7.0.190, commit: e970061ae87345b82cab2968626d669edf9def4c}
      - {version: 7.0.193, commit: 064e55f00cfc3795602cf550796433133a1e7168}
      - {version: 7.0.199, commit: 90da0c86313650d9a9b06eb5e3d5a7a604962032}
  - version: "7.1"
    kubernetes: ">=1.14"
    evidence: {kind: minimum, url: "https://github.com/emberstack/kubernetes-reflector/blob/v{version}/README.md"}
    releases:
      - {version: 7.1.203, commit: 1534897de36d63bcd79ad2482982a3efb9602cf4}
      - {version: 7.1.210, commit: 0134c897407e2e0f87a618afabf5baa6791b299a}
      - {version: 7.1.214, commit: 3ecf86c2e94a79161c7e3e5e7af485b27689ea0c}
      - {version: 7.1.216, commit: 0c3f7ca222793d09027ad3b2ba412d1560498e5e}
      - {version: 7.1.238, commit: 7c498464ed3fe83d2474b43412d8af17fe945d30}
      - {version: 7.1.256, commit: 0dd2b45e63e276d6c4f954d4001ec934871bd18a}
      - {version: 7.1.262, commit: 0ab1d7937269356d09102b63ac400b8a6f3686ba}
      - {version: 7.1.284, commit: cdaf5bc0ea9f480b0264b64fcea40a58422f3fb2}
      - {version: 7.1.286, commit: cc2fb5728405d2b32096b02cdf8f353b4360886c}
      - {version: 7.1.288, commit: a9571d3301395d6b2d6fa25afc945eb5c0d46c1b}
  - version: "9.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/emberstack/kubernetes-reflector/blob/v{version}/README.md"}
    releases:
      - {version: 9.0.311, commit: 30a030b0c5eda1a4cb2bfc0d598467995426dbe3}
      - {version: 9.0.313, commit: f1e21835331c3ce7a5ae0879ec596451e9cb54ee}
      - {version: 9.0.318, commit: 4f191832194e52c6241f83202a19b4d14f4ae145}
      - {version: 9.0.320, commit: 7504aaa02dca09d9cc232430d4e4661fe283271f}
      - {version: 9.0.322, commit: 8985492f7a1bd3116bb88e2ab9d469e26090f02d}
      - {version: 9.0.337, commit: 892455aba5bea41622b3e02624cb63bb6498f748}
      - {version: 9.0.340, commit: 8ebe7f5370060f5aaed18a720b8895682c8a47a5}
      - {version: 9.0.342, commit: d6bf694106d862da88d256d7f552d01db19ea7c1}
      - {version: 9.0.344, commit: e6c0a3548daa72451a67e548245dee920640dabf}
  - version: "9.1"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/emberstack/kubernetes-reflector/blob/v{version}/README.md"}
    releases:
      - {version: 9.1.1, commit: 7c2d8117e47d9077c88a614676a4ea0ef9cf06a9}
      - {version: 9.1.2, commit: 1dab1267e32df2588405fbdfb4b0f5c22f59e5a4}
      - {version: 9.1.3, commit: b1075885f4645fc98f2bc0013df29fdae3d37077}
      - {version: 9.1.4, commit: 2eff9fd796edeed0bdc9370479bddd90170406aa}
      - {version: 9.1.5, commit: ae986dc610c8ad4b295e11ed92387841b53aaba2}
      - {version: 9.1.6, commit: ea105b061b1a0f1872f65547da8221c9fb4db595}
      - {version: 9.1.7, commit: e3bc6b3112bf2909ef2c74071b098413cf9d81d1}
      - {version: 9.1.8, commit: b301464253131a651eccae78f1704533ad4adc41}
      - {version: 9.1.9, commit: 855b28939610ce71eff49b3561acd22890784458}
      - {version: 9.1.10, commit: 2ddc05ba945ae0a72ffd292e5013b78a3eec0b43}
      - {version: 9.1.11, commit: 7bfb69957fe6f34b2ac4f34fe2658991ca720a8d}
      - {version: 9.1.13, commit: ae358f48e2f24f7da8d3c0d521285b37dfbc75c3}
      - {version: 9.1.14, commit: 927642530b718d96ceefc16d537d874d4f9f20ce}
      - {version: 9.1.15, commit: e2c950fe28b2606c78fe0a9c54812228ed84bf7b}
      - {version: 9.1.16, commit: 9044a79468c9955b951cdf4d2bdf258b2506c37c}
      - {version: 9.1.17, commit: dfcbd26b421e0de047a86bb4efd8e0108f2387a2}
      - {version: 9.1.18, commit: 3f6467a12dfbb32a9a60ce230a8bec1e39c6f4d2}
      - {version: 9.1.19, commit: 29071de261c459a592782a913362f2a4d559c6b2}
      - {version: 9.1.20, commit: fc8f9b932f6329d48e740c807658ff45d5228ef9}
      - {version: 9.1.21, commit: 79e2c68c9f44e388f02e5f42d61b42811310c6ff}
      - {version: 9.1.22, commit: 5c9568bf2c59d76a61dd4e58a1e53b42b84af8dd}
      - {version: 9.1.23, commit: 9ef91d5cfd1d812100c5b21752740ddefd0e7515}
      - {version: 9.1.24, commit: 6a24be79652a9b6c37656898d7103bf518869543}
      - {version: 9.1.25, commit: e7a1b953f978523167055aa25b231c81877dd3a0}
      - {version: 9.1.26, commit: 677a6002b467d03aba5c76627e9fa900ea640fc0}
      - {version: 9.1.27, commit: da02c0ff5c5b014af6abc2aa1cb3442b57656f72}
      - {version: 9.1.28, commit: 6926d531bd894af9486062bf8a4ace8178129cda}
      - {version: 9.1.29, commit: 2cacd1ab797e4099add22fd635650e04d9554a61}
      - {version: 9.1.30, commit: ebbcb001c8b0c088e1ff0d5f9677dc93bd72dec6}
      - {version: 9.1.31, commit: d9120db7d91c6dadde4b72f9f49253e0f5fc5762}
      - {version: 9.1.32, commit: 8d53e58cc85137f5a77e6a3c4619ca9892012de3}
      - {version: 9.1.33, commit: 785d3ade7082c7986624487ad5d53d8055728ccf}
      - {version: 9.1.34, commit: 257fd3c10a7ede52260608a743bea97671194ca2}
      - {version: 9.1.35, commit: 50ec3c5fa23969668e27cb03efaaf7b638e910d2}
      - {version: 9.1.36, commit: 2b30008f9aa29765d8e0f24cfc859b5be6c6f548}
      - {version: 9.1.37, commit: 501d5ea5104c2168ae1a6c1c78b2390dae0de44c}
      - {version: 9.1.38, commit: c601200c386e8db0791d11e60c8d503643098d00}
      - {version: 9.1.39, commit: 6073bf726670af3c10dc9c893ddb28fe623c3745}
      - {version: 9.1.40, commit: 275ba0020e3c05cc2d9f55973b0f22d170c5b344}
      - {version: 9.1.41, commit: 0ddf4e611b81d71c15393b399931830cf190cef5}
      - {version: 9.1.42, commit: 5225a8e4818ca2128b58758dd5725299738ee01a}
      - {version: 9.1.43, commit: 635d763ea068c8b6239d4ada95f0347de733b033}
      - {version: 9.1.44, commit: 463c5142a4222c55f59fcb9f4c5e95f542b7233b}
      - {version: 9.1.45, commit: 0221c08c379af4edb2e9edc07de234d4a3a985fc}
  - version: "10.0"
    kubernetes: ">=1.22"
    evidence: {kind: minimum, url: "https://github.com/emberstack/kubernetes-reflector/blob/v{version}/README.md"}
    releases:
      - {version: 10.0.0, commit: e367cd4ff9c67e5ce34ffb2f50994542f6727111}
      - {version: 10.0.1, commit: 0ee4c1fd69dcfa41ae132d60d9dc40309dfb7747}
      - {version: 10.0.2, commit: 7cfbfd4453cbb3aa82e8705765b54c346e748d6a}
      - {version: 10.0.3, commit: 2a393b5a04b6313c2295193bb8f2a924c1e663ee}
      - {version: 10.0.4, commit: 2c5023a542de245094066c4018aaee3b6df915ff}
      - {version: 10.0.5, commit: 043fb1c0a4e525fdda2cbe1daf8f9c986a544bf9}
      - {version: 10.0.6, commit: 31275e8e13b4494a668876b7841bb8b65d8f19a8}
      - {version: 10.0.7, commit: 42cb6ea5b7bdf35272c261a22924379b2bedb4f1}
      - {version: 10.0.8, commit: a4ea3ba0a90bc99bb832af2a2d6dd1f7c18c13f8}
      - {version: 10.0.9, commit: 3d8b9d0b7cc2199909138bafdc1272f465e0d402}
      - {version: 10.0.10, commit: cb08737211b4196c9e7f8760c84a1a5832e0a3bb}
      - {version: 10.0.11, commit: b70e59d30d0cc31ef4493256f1200232f7087009}
      - {version: 10.0.12, commit: 8f62aa4d08f8e5fa2f844cc6e78e021342825797}
      - {version: 10.0.13, commit: 36e062b60d9508dbed19d828c93a72ab6aa0bc3e}
      - {version: 10.0.14, commit: fce0fd4c5d1b06a92cdf51baae14795daf58d8b0}
      - {version: 10.0.15, commit: 37f0d2b66596e020a97ca75f7b192aa8c52ae564}
      - {version: 10.0.16, commit: 0cc6b2f92a03761ca67b74784a1dcc962fbf86b4}
      - {version: 10.0.17, commit: a591c404acd4043c2465912379100bd257e270b0}
      - {version: 10.0.18, commit: 4d150fe6faef72a2650f4e1b7fc1cddb638e7324}
      - {version: 10.0.19, commit: 3a00d16e9c5dce3921b17d88e802a33684ebb122}
      - {version: 10.0.20, commit: 662431339c1b734e273883eed7bbde4a196cec71}
      - {version: 10.0.21, commit: bcd2e9dad0bd40d951c58537df959f183cd8d1b1}
      - {version: 10.0.22, commit: 5d99c774818079d2defc949d4445173649589eb9}
      - {version: 10.0.23, commit: 45caa0e2978d51e744e5a5a529058134c78eabb8}
      - {version: 10.0.24, commit: 10bca6d0b9556c29ba911818e983e94e80b3060f}
      - {version: 10.0.25, commit: 9617725880fc7be96ee7a1714af887b6f458c9e8}
      - {version: 10.0.26, commit: 7dfbcb159c7af3ec0c6e4ba7167d9e39e5218df9}
      - {version: 10.0.27, commit: 031f4ad068bb7f6abd9cf9fdfb76d9c00ec41376}
      - {version: 10.0.28, commit: 9668d562597003cbb6228c0ae5f2baefe76de855}
      - {version: 10.0.29, commit: 45125274edca5a246d81f7e3b49a9ee26f49cb06}
      - {version: 10.0.30, commit: bb6c1f97ff0b8f9c2f404c64f9849fed14fc25ca}
      - {version: 10.0.31, commit: ac1af374a1c32331b5102aa907a91dc3b52cfe8e}
      - {version: 10.0.32, commit: 6314e3f856104662ec88e6216039f1e67864fe4c}
      - {version: 10.0.33, commit: 8ebaf780235bd189784093d8694872c3f2e70081}
      - {version: 10.0.34, commit: 21950696f148da91a11281ffac9f91ba9ed1d527}
      - {version: 10.0.35, commit: de6b18814885a7db2f30852e3d449182da403d68}
      - {version: 10.0.36, commit: e6ba44f7cd7f88d405a0d9c419d1c43931532b5e}
      - {version: 10.0.37, commit: 583cc7aea3925379d00978ab49fb8368e72ee923}
      - {version: 10.0.38, commit: 3f426f46e654ea6c224e30ad5c4a6f451c8e50b6}
      - {version: 10.0.39, commit: 4488fa25e244282a6aa8fe858ab09db0ab13be83}
      - {version: 10.0.40, commit: 4b7df2706a86587faba106c8148b635c804c8a32}
      - {version: 10.0.41, commit: 97bdf5d4faed37ae7dee044cde76857351352b09}
      - {version: 10.0.42, commit: ae0d31f890c0e9a939afd5905c2b575c26324a02}
      - {version: 10.0.43, commit: 9d42e4435a43aca64fdf8515ee1c0a84810b404f}
      - {version: 10.0.44, commit: 816720dc9037ec4770f93a7e58cf4476e2d433b7}
      - {version: 10.0.45, commit: 786a96488f9d4f746071f457a43a17880ee9a411}
      - {version: 10.0.46, commit: e85b1dee8790b31de1e100a9c027793810b3fbd8}
      - {version: 10.0.47, commit: c4f317ba34bf7cc6c08e1c026535882bf4917332}
      - {version: 10.0.48, commit: 5b06733d573bcb1c27ff2c2ede6362be866db7c0}
      - {version: 10.0.49, commit: c5e187ae087237c2595d75b4c4c71c29b0d8245a}
      - {version: 10.0.50, commit: 127f5a9aec8b44622dc0a38eb8a2464687c26bdf}
      - {version: 10.0.51, commit: 67560adda6b3420a1d087500dfe7a596cf95243c}
      - {version: 10.0.52, commit: 113785f42c1556c500d144df0037efca99ffa681}
      - {version: 10.0.53, commit: 3633395697cff0863297dd27e40a0c7549e7166a}
      - {version: 10.0.54, commit: 88f94e4f47fa4288e6e71f4abc546867458649cf}
      - {version: 10.0.55, commit: e06e41b9acbd6d1f09c01466a5e91022f9cfe224}
      - {version: 10.0.56, commit: a5a1a3f7ecab35f972b451d11193b280ea115103}
      - {version: 10.0.57, commit: 3385c7184717105b2cdda7dd9c1dcc2c1d1c321c}
      - {version: 10.0.58, commit: 6e964c212159325da3ca5ea1100db2ea0ff91214}
      - {version: 10.0.59, commit: d5b9b2f83269cdb94647088a1fcf83b1b0081ff6}
      - {version: 10.0.60, commit: 0444f16c360247e0e2afa543b25a38c3a4a44c4c}
      - {version: 10.0.61, commit: e6c49276599fde8cdac9487f7c3e0356afb50d95}
      - {version: 10.0.62, commit: 2c8b4fd7aea9bf34eccbe8d5e0cab46097508e1c}
      - {version: 10.0.63, commit: d1106013138c6ccb7a23ae2dba3b59fad5e6ed36}
