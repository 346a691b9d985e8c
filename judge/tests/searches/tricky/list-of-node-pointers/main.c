#include<stdio.h>
#include<stdlib.h>
#include<string.h>
typedef struct S{char b[3][3];int g,h;struct S*parent;}S;
typedef struct L{S*s;struct L*next;}L;
L*open_,*closed;char goal[3][3]={"135","702","684"};
int H(S*s){int r=0,i,k;for(i=0;i<9;i++)for(k=0;k<9;k++)if(s->b[i/3][i%3]!='0'&&s->b[i/3][i%3]==goal[k/3][k%3])r+=abs(i/3-k/3)+abs(i%3-k%3);return r;}
void ins(S*s){L**p=&open_,*n=malloc(sizeof*n);while(*p&&(*p)->s->g+(*p)->s->h<s->g+s->h)p=&(*p)->next;n->s=s;n->next=*p;*p=n;}
L**find(L**p,S*s){for(;*p;p=&(*p)->next)if(!memcmp((*p)->s->b,s->b,9))return p;return NULL;}
int main(){S*s=calloc(1,sizeof(S));int i,z;for(i=0;i<9;i++)s->b[i/3][i%3]=getchar();s->h=H(s);ins(s);
 while(open_){L*n=open_;open_=n->next;n->next=closed;closed=n;
  if(!n->s->h){printf("%d\n",n->s->g);break;}
  for(z=0;n->s->b[z/3][z%3]!='0';z++);
  for(i=0;i<9;i++)if(abs(i/3-z/3)+abs(i%3-z%3)==1){L**p;s=malloc(sizeof(S));*s=*n->s;s->parent=n->s;s->b[z/3][z%3]=s->b[i/3][i%3];s->b[i/3][i%3]='0';s->g++;s->h=H(s);
   if(find(&closed,s)){free(s);continue;}
   if((p=find(&open_,s))){if((*p)->s->g<=s->g){free(s);continue;}*p=(*p)->next;}
   ins(s);}}return 0;}
